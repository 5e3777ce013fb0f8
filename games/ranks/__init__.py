"""Exact ranks that cost as little among a million results as among a thousand.

A big leaderboard has a marker every few hundred rows, which stores how many rows are ahead of it. A
move never updates a marker, since every player would wait for the same few rows. A trigger notes
the change instead, and the worker adds those to the markers. So a rank is the sum of three things:
its nearest marker's count, the changes ahead of that which are still to be added, and the rows
since that marker. It is exact however far behind the worker is.
"""
