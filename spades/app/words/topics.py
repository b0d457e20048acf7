"""What each of the coach's topics is called, in lessons, puzzles and the rating."""

TITLES = {
    "count": "Counting a bid",
    "nil": "Going nil",
    "leads": "What to lead",
    "following": "Winning your {tricks}",
    "covering": "Covering partner's nil",
    "setting": "Setting a nil",
    "bags": "Bags",
    "finish": "The last hand",
}
