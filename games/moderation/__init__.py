"""Reports, rulings, bans, bot marks and automatic screening."""
