### What the page says when the app can't start, or has stopped.

boot-needs-script = Browser not supported: { -app } needs JavaScript.
boot-unsupported = Browser not supported
# $features is a list of names, such as those below.
boot-needs-features = { -app } needs { $features }. Please update this browser, or try another.
boot-feature-references = WebAssembly reference types
boot-feature-modules = JavaScript modules
boot-feature-dialog = the dialog element
boot-feature-containers = CSS container queries
boot-feature-ranges = ranges in media queries
boot-not-loaded = { -app } could not load
boot-check-connection = Check your connection, then try again.
boot-damaged = This file is incomplete or damaged. Download it again, or ask for another copy.
release-needed = This needs the new version of { -app }. Press “{ release-take }”.
boot-crashed = Something went wrong
boot-is-saved = Your games, drafts and packs are saved. Reload to go on.
boot-is-not-saved = This browser could not save your latest work. Reload to go on from what it did save.
boot-reload = Reload
