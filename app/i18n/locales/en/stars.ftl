## Stars, and who is winning.

stars = { side }: { $count ->
    [0] no stars
    [1] one star
    [2] two stars
    [3] three stars
   *[4] four stars
}
most-stars = Most stars win
chart-stars = Winner's stars
