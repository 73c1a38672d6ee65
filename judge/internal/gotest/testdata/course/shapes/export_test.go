package shapes

var Describe = describe
