package http

// The statuses that the judge's own code sends or looks for.
const (
	StatusSwitchingProtocols           = 101
	StatusOK                           = 200
	StatusNoContent                    = 204
	StatusPartialContent               = 206
	StatusMovedPermanently             = 301
	StatusSeeOther                     = 303
	StatusNotModified                  = 304
	StatusTemporaryRedirect            = 307
	StatusPermanentRedirect            = 308
	StatusBadRequest                   = 400
	StatusForbidden                    = 403
	StatusNotFound                     = 404
	StatusMethodNotAllowed             = 405
	StatusPreconditionFailed           = 412
	StatusRequestedRangeNotSatisfiable = 416
	StatusInternalServerError          = 500
)

// AllowsBody reports whether a response with the given status may have a body. Go has no such name.
func AllowsBody(status int) bool {
	return status/100 != 1 && status != StatusNoContent && status != StatusNotModified
}

// StatusText returns the name of a status, or "" for an unknown one.
func StatusText(code int) string {
	if code < 100 || code/100 > len(statusTexts) || code%100 >= len(statusTexts[code/100-1]) {
		return ""
	}
	return statusTexts[code/100-1][code%100]
}

// statusTexts has a list for each hundred, by the last two digits.
var statusTexts = [...][]string{
	{"Continue", "Switching Protocols", "Processing", "Early Hints"},
	{
		"OK", "Created", "Accepted", "Non-Authoritative Information", "No Content",
		"Reset Content", "Partial Content", "Multi-Status", "Already Reported", 26: "IM Used",
	},
	{
		"Multiple Choices", "Moved Permanently", "Found", "See Other", "Not Modified",
		"Use Proxy", 7: "Temporary Redirect", "Permanent Redirect",
	},
	{
		"Bad Request", "Unauthorized", "Payment Required", "Forbidden", "Not Found",
		"Method Not Allowed", "Not Acceptable", "Proxy Authentication Required", "Request Timeout", "Conflict",
		"Gone", "Length Required", "Precondition Failed", "Request Entity Too Large", "Request URI Too Long",
		"Unsupported Media Type", "Requested Range Not Satisfiable", "Expectation Failed", "I'm a teapot",
		21: "Misdirected Request", "Unprocessable Entity", "Locked", "Failed Dependency", "Too Early", "Upgrade Required",
		28: "Precondition Required", "Too Many Requests",
		31: "Request Header Fields Too Large",
		51: "Unavailable For Legal Reasons",
	},
	{
		"Internal Server Error", "Not Implemented", "Bad Gateway", "Service Unavailable", "Gateway Timeout",
		"HTTP Version Not Supported", "Variant Also Negotiates", "Insufficient Storage", "Loop Detected",
		10: "Not Extended", "Network Authentication Required",
	},
}
