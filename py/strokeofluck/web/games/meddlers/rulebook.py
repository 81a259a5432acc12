from ...core import Html

RULEBOOK = Html("""
<h2>The Meddlers</h2>
<p>Whoever acts rolls a pool of d4s against an opposing pool, which is another
character's or a difficulty that the GM picks, and succeeds on an equal or higher result. A pool is
an attribute plus a skill. Creatures bigger than brownies roll larger dice for some actions.</p>
<ul>
<li><b>Core mechanic:</b> a pool's result is its highest die.</li>
<li><b>D4 Summation:</b> all of its dice are added.</li>
<li><b>Stroke of Luck:</b> the highest die, but two or more 4s make 4 plus a bonus d4. Each 4 on the
bonus die is added and rolled again.</li>
</ul>
<p>Damage dice are added under every mechanic.</p>
<h3>Rulings</h3>
<ul>
<li>Three or more 4s still earn one bonus die, so a Stroke never totals 8, 12, 16 and so on.</li>
<li>Either side can have a Stroke, a difficulty pool too.</li>
<li>A group faces one opposing roll, and each of them has their own verdict.</li>
<li>Only d4 pools have Strokes. Damage never explodes.</li>
<li>Summation and Stroke of Luck do not combine. Whoever acts wins a tie under all three.</li>
<li>A pool has at least one die, all of one size.</li>
<li>Damage may have a modifier, and is never below 0.</li>
<li>A character with no damage of their own is never given someone else's.</li>
</ul>
<p>The Meddlers is by Bedrock Games, from two posts on The Bedrock Blog:
<a target="_blank"
href="https://thebedrockblog.blogspot.com/2015/10/the-meddlers-core-mechanic.html">the core
mechanic</a> and
<a target="_blank"
href="https://thebedrockblog.blogspot.com/2014/12/the-meddlers-why-d4s.html">why d4s</a>.</p>
""")
