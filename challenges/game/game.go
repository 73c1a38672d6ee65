// Package game is what the judge asks of a game, so that the judge imports no particular game.
package game

// A Game is the native side of a family of levels. A level refers to its parts
// as "gems.IsPattern".
type Game struct {
	Name string
	// API is commented Go source, without a package clause, that declares the
	// types that students are given. A level gets those that its signature
	// reaches, and the constants of those types.
	API string
	// Parts returns the parts under the game's rules, as a level overrides them.
	Parts func(rules Settings) (Parts, error)
}

// Settings decodes a block of a level file over the defaults already in the
// struct that into points at. Keys are the fields' names in snake_case. An
// unknown key is an error that has its place in the file.
type Settings func(into any) error

// Parts are what a level can name. Their functions are called by reflection,
// perhaps from several goroutines, each time on fresh copies of the arguments.
type Parts struct {
	References map[string]Reference
	// Generators have the form func(*draw.Source) (arguments...).
	Generators map[string]any
	// Checks have the form func(arguments..., results...) Mark.
	Checks map[string]any
	Arenas map[string]Arena
}

// A Reference is the right answer to a function level.
type Reference struct {
	Signature string // as the student writes it: "func IsPattern(powers []int) bool"
	Func      any
}

// Full is the Share of an answer or a match that earns full marks.
const Full = 1000

// A Mark is a judgement of one answer or one match.
type Mark struct {
	Share int    // from 0 to Full; only Full passes
	Why   string // for a beginner: what fell short
}

// An Arena is the referee of a game level.
type Arena struct {
	Signature string // "func Play(view View) Action": one argument, one result
	// View and Commands are zero values of that argument and that result.
	View, Commands any
	// Setup reads a level's map, opponents and goal.
	Setup func(settings Settings) (Referee, error)
	// ByHand reads the same settings, and plays and records that match with a person in the bot's place.
	ByHand func(settings Settings, seed uint64, person Person) (Match, error)
	// Bots makes each built-in bot, by name, with fresh memory for one seat in one match.
	Bots map[string]func() Bot
	// Versus reads the same settings as Setup, for matches between two teams of
	// any bots. It is nil in a game for one player.
	Versus func(settings Settings) (Versus, error)
}

// A Versus is a level's game with every seat open.
type Versus struct {
	Teams       [2]string // their names: "red" and "blue"
	TeamSize    int       // the seats of a team in the level
	MaxTeamSize int
	// Play is a Referee for two teams of one size. The seed alone decides the
	// deal, so that the teams can play it again from each other's side. The
	// match calls the players by their names, and has no Share.
	Play func(seed uint64, teams [2][]Player, record bool) (Match, error)
}

// A Player is a bot in one seat, or in at most one seat of a match a person.
type Player struct {
	Name   string
	Bot    Bot
	Person Person // if there is no Bot; the match is then recorded, and shows no other hand
}

// A Referee plays one match. It stops at the first error from the bot, and
// still returns the match so far. It fills Match.Replay only if asked to record.
type Referee func(seed uint64, bot Bot, record bool) (Match, error)

// A Bot is shown a view, and stores its answer where commands points.
type Bot func(view, commands any) (printed string, err error)

// A Match is a game that was played. Its Share is what the bot achieved above
// an idle bot, measured against the goal and the reference bot's par.
type Match struct {
	Mark
	Board   []string // the deciding moment as plain text, with a legend; at most 76 columns
	Printed string   // what the bot printed at that moment
	Replay  *Replay
	// Scores has a number for each team of a Versus, or one for a Referee's bot.
	// Higher is better. Unlike Share it has no ceiling, so it ranks bots that all
	// reach the goal of one deal. A match that a bot stopped has none.
	Scores []int
}
