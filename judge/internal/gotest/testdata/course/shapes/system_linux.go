package shapes

const system = ""
