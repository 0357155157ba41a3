### The settings, and the progress file.

settings = Settings
settings-description = Themes, sound, aids for each game, and moving your progress to another browser.
settings-look = Look and sound
settings-comfort = Comfort

setting-language = Language
# $name is a language's own name.
language-automatic = Automatic: { $name }
language-note = All but English are model-translated, and may have mistakes. To correct one or add another, follow “docs/languages.md” in Gridproof's source.
language-not-loaded = That language could not load. Check your connection.
setting-theme = Theme
theme-automatic = Automatic
theme-is-new = New
setting-sound = Sound
setting-sound-detail = Short tones for moves, mistakes and wins.
setting-particles = Particles
setting-particles-detail = The games' pieces drift beside the page, where there is room.
setting-reduce-motion = Reduce motion
setting-reduce-motion-detail = Nothing slides, flows or drifts. It follows your system until you choose.
setting-colour-blind = Colour-blind palette
setting-colour-blind-detail = Colours that stay apart for red, green and blue blindness.
setting-hide-timer = Hide the timer
setting-hide-timer-detail = Your time still counts, and shows at the end.
setting-keep-awake = Keep the screen awake
setting-keep-awake-detail = While a game is on and not paused.
setting-vibration = Vibration
setting-vibration-detail = A light pulse for moves, mistakes and wins, where the device can.
setting-digit-first = Digit first
setting-digit-first-detail = Choose a digit on the pad, then tap each cell that takes it. Hold a cell to note it.
setting-fill-by-cages = Fill notes respects cages
setting-fill-by-cages-detail = Leave out the digits that are in none of the cage's combinations.
setting-shortcuts = Single-key shortcuts
setting-shortcuts-detail = Letters such as H for a hint. When off, letters do nothing, and digits and signs work only while the board has the focus.
setting-show-errors = Show errors
setting-show-errors-detail = Marks a wrong digit as you place it. When off, the mistake count stays hidden until the end.
setting-show-repeats = Mark duplicates
setting-show-repeats-detail = Rings a digit that repeats in its row or column, and hatches a full cage that misses its clue.
setting-same-numbers = Highlight same numbers
setting-same-numbers-detail = Picks out every digit and note that matches the selected cell.
setting-division-sign = Division sign
setting-practice = Practice
setting-practice-detail = { $on ->
        [yes] Practice: no clock, nothing recorded. The board moves only when you draw or wait.
       *[no] Off: runs are timed and recorded.
    }
setting-practice-restarts = { $detail } Switching restarts a run.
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

transfer-note = Progress lives in this browser alone. Importing a file adds it to what is here. Where two games or drafts differ, both are kept.
export-progress = Export progress
import-progress = Import progress
import-done = Imported { $results ->
        [one] { $results } new result
       *[other] { $results } new results
    } and { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    }.
import-no-room = This browser's storage has no room, so { $count ->
        [one] { $count } item was
       *[other] { $count } items were
    } not stored. It took { $results ->
        [one] { $results } new result
       *[other] { $results } new results
    } and { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    }. Keep the file, and import it again when there is room.
import-games-kept = { $count ->
        [one] { $count } game is further on here, and was kept.
       *[other] { $count } games are further on here, and were kept.
    }
import-games-doubled = { $count ->
        [one] { $count } game went another way in the file. Both are kept: see Unfinished games in the lobby.
       *[other] { $count } games went another way in the file. Both of each are kept: see Unfinished games in the lobby.
    }
import-games-ended = { $count ->
        [one] { $count } game that was waiting here has been ended in the other browser.
       *[other] { $count } games that were waiting here have been ended in the other browser.
    }
import-pack-items = { $count ->
        [one] { $count } pack, game in a pack or hand-in was taken in.
       *[other] { $count } packs, games in packs and hand-ins were taken in.
    }
import-drafts = { $count ->
        [one] { $count } draft was added.
       *[other] { $count } drafts were added.
    }
import-settings = { $count ->
        [one] { $count } setting was added.
       *[other] { $count } settings were added.
    }
import-settings-kept = { $count ->
        [one] { $count } setting differs in the file, and was kept as it is here.
       *[other] { $count } settings differ in the file, and were kept as they are here.
    }
import-use-settings = Use the file's settings
import-settings-used = The file's settings are now in use.
# $cause is a whole sentence.
import-refused = { $cause } Nothing was changed.
import-unreadable = The file can't be read.

## The browser's storage

room = Storage
room-share = { $percent ->
        [0] <1%
       *[other] { $percent }%
    }
# $used is a room-share, as is $share below.
room-used = Most browsers hold about 5 million characters for a site. { $used } of that is in use.
room-kind = { $kind ->
        [games] Games
        [results] Results
        [drafts] Drafts
        [packs] Packs
        [hand-ins] Hand-ins
       *[other] Other
    }
room-classes = To make room, export an old class and clear it.
room-class-size = { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    } · { $share }
room-class-unknown = A pack that is not on this device
room-class-clear = Export or clear: { $name }
room-clear-detail = Clearing deletes this class's hand-ins from this browser. Export them first, and importing that file brings them back.
room-export = Export the class
room-clear = Clear the class
one-file = Play without a network
one-file-note = The whole app as one file, to double-click, mail or put on a USB stick. It holds none of your progress.
one-file-download = Download { -app }
one-file-missing = The file could not be fetched. Check your connection, then try again.
