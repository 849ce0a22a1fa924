## Stars, and who is winning.

stars = { side }: { $count ->
    [0] ninguna estrella
    [1] una estrella
    [2] dos estrellas
    [3] tres estrellas
   *[4] cuatro estrellas
}
most-stars = Gana quien tenga más estrellas
chart-stars = Estrellas al ganar
