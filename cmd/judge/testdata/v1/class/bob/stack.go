package solution

type Stack undefined
