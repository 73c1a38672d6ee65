package unused

func init() { panic("nothing imports this package") }
