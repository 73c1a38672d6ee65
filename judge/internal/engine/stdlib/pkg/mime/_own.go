package mime

func TypeByExtension(ext string) string
