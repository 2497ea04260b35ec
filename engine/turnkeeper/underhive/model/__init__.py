"""The state between weeks, and what entries say of gangs and battles."""
