### The settings, and the progress file.

settings = Settings
settings-description = Themes, sound, aids for each game, and moving your progress to another browser.
settings-look = Look and sound

setting-theme = Theme
theme-is-new = New
setting-sound = Sound
setting-sound-detail = Short tones for moves, mistakes and wins.
setting-particles = Particles
setting-particles-detail = Specks that drift behind the page.
setting-reduce-motion = Reduce motion
setting-reduce-motion-detail = Nothing slides, flows or drifts. It follows your system until you choose.
setting-colour-blind = Colour-blind palette
setting-colour-blind-detail = Colours that stay apart for red, green and blue blindness.
setting-show-errors = Show errors
setting-show-errors-detail = Marks a wrong digit as you place it. When off, the mistake count stays hidden until the end.
setting-same-numbers = Highlight same numbers
setting-same-numbers-detail = Picks out every digit and note that matches the selected cell.
setting-division-sign = Division sign
setting-practice = Practice
setting-practice-detail = { $on ->
        [yes] Practice: no clock, nothing recorded. The board moves only when you draw or wait.
       *[no] Off: runs are timed and recorded. Switching restarts a run.
    }
setting-plan-ahead = Plan ahead
setting-plan-ahead-detail = The board stays frozen while you draw, until you press Start. These runs count.
setting-skin = Skin
skin-to-earn = { $skin } unlocks with { $medal ->
        [gold] gold
        [silver] silver
       *[bronze] bronze
    } or better on { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }.
setting-name = Player name, shown on the challenges that you share

## The progress file

transfer-note = Progress lives in this browser alone. Importing a file adds to what is here, and removes nothing.
export-progress = Export progress
import-progress = Import progress
import-done = Imported { $results ->
        [one] { $results } new result
       *[other] { $results } new results
    } and { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    }.
# $cause is a whole sentence.
import-refused = { $cause } Nothing was changed.
import-unreadable = The file can't be read.
