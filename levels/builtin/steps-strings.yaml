version: 1
title: A name in the water
track: first-steps
teaches: [strings, runes]
statement: |
  A `string` holds bytes, and a letter such as é takes more than one. `len(s)` and
  `s[i]` go by bytes. A whole character is a **rune**, and `range` goes by those.

      Python                      Go
      s = "sé" + "a"              s := "sé" + "a"          // len(s) is 4
      chars = list(s)             chars := []rune(s)       // len(chars) is 3
      for c in s:                 for _, c := range s {    // c is a rune
          text = text + c             text = text + string(c)
                                  }

  The sea mirrors the `name` on a pirate ship. Return it backwards. It has 0 to 12
  characters, and pirates come from all over the world.
reference: |
  func MirrorName(name string) string {
  	mirrored := ""
  	for _, c := range name {
  		mirrored = string(c) + mirrored
  	}
  	return mirrored
  }
inputs:
  name: {len: 0..12, chars: "abenrsAR éñø海😀"}
examples:
  - {args: [Revenge], want: egneveR}
  - {args: [Niña], want: añiN}
tests:
  - {name: English names, points: 4, count: 40, inputs: {name: {chars: "a..zA..Z "}}, cases: [{args: [""]}]}
  - {name: any name, points: 6, count: 60, cases: [{args: ["a😀"]}, {args: ["Zoë 2, Jr."]}]}
hints:
  - "A string cannot be changed, and Go has no `[::-1]`. Start from the empty string `\"\"`, and build a new one with `+`."
  - "Visit the runes with `for _, c := range name`. Where must each one go, so that the last ends up first?"
  - "In the loop, put the rune in front of what you have: `mirrored = string(c) + mirrored`."
mistakes:
  - says: A letter such as ñ takes several bytes, and name[i] is only one of them. Take whole runes, with "for _, c := range name" or []rune(name).
    code: |
      func MirrorName(name string) string {
      	mirrored := ""
      	for i := range len(name) {
      		mirrored = string(name[i]) + mirrored
      	}
      	return mirrored
      }
  - says: The bytes inside a letter such as ñ are reversed too, which breaks it. Take whole runes, with "for _, c := range name" or []rune(name).
    code: |
      func MirrorName(name string) string {
      	mirrored := ""
      	for i := range len(name) {
      		mirrored = name[i:i+1] + mirrored
      	}
      	return mirrored
      }
  - says: Only the first byte of a letter such as ñ is used, since name[i] is a byte. The second name in "for _, c := range name" gets the whole rune.
    code: |
      func MirrorName(name string) string {
      	mirrored := ""
      	for i := range name {
      		mirrored = string(name[i]) + mirrored
      	}
      	return mirrored
      }
  - says: The name comes back as it was. Each character has to end up in front of those that came before it. If you swap characters, stop halfway, or each pair is swapped back.
    code: func MirrorName(name string) string { return name }
  - says: Your answer is made of the indexes 0, 1, 2 and not of the characters. The first name before range gets the index, so write "for _, c := range name".
    code: |
      func MirrorName(name string) string {
      	mirrored := ""
      	for c := range name {
      		mirrored = string(rune(c)) + mirrored
      	}
      	return mirrored
      }
  - says: This happens only when a letter takes several bytes. len(name) and the indexes from "range name" count bytes, and []rune(name) can be shorter. Use the length of that slice.
    code: |
      func MirrorName(name string) string {
      	chars, mirrored := []rune(name), ""
      	for i := range len(name) {
      		mirrored += string(chars[len(name)-1-i])
      	}
      	return mirrored
      }
