"""Characters as people type them: `Pip: Attack 4d4, Knife damage 2d4+1, Health 9/9, Luck`."""
