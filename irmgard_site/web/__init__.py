"""What every HTTP request passes through, whichever app answers it."""
