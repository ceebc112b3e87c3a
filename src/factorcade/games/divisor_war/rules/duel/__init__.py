"""The rules of the duel: two grids of Divisor War on one clock, which send each other debris."""
