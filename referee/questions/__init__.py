"""Questions in a player's own words."""
