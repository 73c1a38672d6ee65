title: Not yet set
statement: Return the negative of the number.
reference: "func Negate(SECRET int) int { return -SECRET }"
