package suggest

import "testing"

func TestATypoIsOneSlipAway(t *testing.T) {
	names := []string{"uint", "print", "total", "totalPower", "cost", "max1", "strongest", "xs"}
	for word, want := range map[string]string{
		"totl": "total", "toatl": "total", "Total": "total", "total_power": "totalPower", "stronegts": "strongest",
		"Point": "", "count": "", "lost": "", "max2": "", "xt": "", "total": "",
	} {
		if got, _ := Typo(word, names); got != want {
			t.Errorf("%s is taken for %q, want %q", word, got, want)
		}
	}
}
