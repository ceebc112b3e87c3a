"""The words of arithmetic, explained for a reader of eight.

A lesson has the explanation of each word that it is the first in its chapter to use. A player can
start at any chapter, so each chapter explains its own.
"""

from factorcade.core.messages import Message

DIVIDES = Message(
    "A number divides by 2 if you can split it into twos with nothing left over. 6 divides by 2, "
    "and 7 does not."
)
EVEN = Message(
    "An even number can be halved into whole numbers. It ends in 0, 2, 4, 6 or 8. "
    "All others are odd."
)
DIGIT = Message("Digits are the signs that we write numbers with. The digits of 35 are 3 and 5.")
DIVISOR = Message(
    "A divisor goes into a number with nothing left over. 3 is a divisor of 12, because 4 × 3 = 12."
)
FACTOR = Message(
    "Factors are numbers that you multiply to make another. 2 × 5 = 10, so 2 and 5 are factors "
    "of 10."
)
PRIME = Message(
    "A prime can only be made as 1 times itself. 7 is a prime. 6 is not, because 2 × 3 = 6. "
    "The 1 itself does not count as a prime."
)
SQUARE = Message("A square is a number times itself. 9 is the square of 3, because 3 × 3 = 9.")
COMMON_DIVISOR = Message(
    "A common divisor goes into two numbers. 5 is a common divisor of 10 and 15: they share it. "
    "1 goes into everything, so we do not count it."
)
CANCEL = Message("To cancel two numbers is to divide both by a number that they share.")
FRACTION = Message("A fraction is a part of a whole. 2/3 means 2 of 3 equal parts.")
