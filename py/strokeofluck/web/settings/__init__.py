"""Sets the house rules and the device's switches."""
