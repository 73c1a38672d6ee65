package shapes

const system = " on Windows"
