match-title = Gleichungspuzzle
match-spoken-blank = leer
match-clue-name = { $clue }, auf Teil { $letter }

match-drawing-dealt = gemischt
match-drawing-solved = gelöst

match-size = Die Größe muss { $least } bis { $most } betragen, nicht { $value }.
match-tile-count = Ein { $size }×{ $size }-Spielfeld braucht { $needed } Teile, nicht { $listed }.
match-in-edge = „{ $field }“ des Teils bei { $cell }: { $cause }
match-edge-shape = Eine Kante muss null, eine Gleichung { "{a,b,c}" } oder { "{equation}" } oder eine Lösung { "{x}" } sein.

match-impossible = In keiner Anordnung der Teile passen alle Kanten.
match-ambiguous = In mehr als einer Anordnung der Teile passen alle Kanten.

match-swap-off-board = Dieses Feld liegt außerhalb des Spielfelds.
match-swap-same-tile = Zum Tauschen brauchst du zwei verschiedene Teile.
match-jot-no-equation = Dort steht keine Gleichung für eine Notiz.
match-told-pin = Nadel an Teil { $letter }
match-told-jot = Notiz auf Teil { $letter }

match-tile-at = Teil { $letter } (jetzt in { $place })
match-side =
    { $side ->
        [up] oben
        [right] rechts
        [down] unten
       *[left] links
    }
match-neighbour-place =
    { $side ->
        [up] darüber
        [right] rechts daneben
        [down] darunter
       *[left] links daneben
    }
match-need-answer =
    { $side ->
        [up] oben { $answer }
        [right] rechts { $answer }
        [down] unten { $answer }
       *[left] links { $answer }
    }
match-need-equation =
    { $side ->
        [up] oben eine Gleichung mit der Lösung { $answer }
        [right] rechts eine Gleichung mit der Lösung { $answer }
        [down] unten eine Gleichung mit der Lösung { $answer }
       *[left] links eine Gleichung mit der Lösung { $answer }
    }

match-look = Sieh dir { $home } an.
match-look-shaded = Die getönten Teile liegen schon richtig.
match-look-question =
    { $count ->
        [0] Welche Seiten müssen dort leer sein?
        [one] Was muss an das getönte Teil { $places } grenzen?
       *[other] Was muss an die getönten Teile { $places } grenzen?
    }
match-look-corner = Welches Teil hat { $sides } Kanten, zu denen nichts passt?
match-take = Nimm { $tile }.
match-edge-shows =
    { $side ->
        [up] Seine obere Kante zeigt { $edge }.
        [right] Seine rechte Kante zeigt { $edge }.
        [down] Seine untere Kante zeigt { $edge }.
       *[left] Seine linke Kante zeigt { $edge }.
    }
match-unmatched =
    { $side ->
        [up] Kein anderes Teil passt mit seiner unteren Kante dazu.
        [right] Kein anderes Teil passt mit seiner linken Kante dazu.
        [down] Kein anderes Teil passt mit seiner oberen Kante dazu.
       *[left] Kein anderes Teil passt mit seiner rechten Kante dazu.
    }
match-both-face-the-rim = Also müssen zwei seiner Kanten am Rand liegen, und es gehört in { $home }.
match-neighbour-shows =
    { $side ->
        [up] Das Teil darüber zeigt { $edge }.
        [right] Das Teil rechts daneben zeigt { $edge }.
        [down] Das Teil darunter zeigt { $edge }.
       *[left] Das Teil links daneben zeigt { $edge }.
    }
match-only-tile =
    Nur eines der übrigen Teile { $blanks ->
        [0] hat keine leere Kante
       *[other] ist { $sides } leer (und sonst nirgends)
    }{ $needs ->
        [0] : { $tile }.
        [1] { " " }und hat { $first }: { $tile }.
        [2] { " " }und hat { $first } sowie { $second }: { $tile }.
        [3] { " " }und hat { $first }, { $second } sowie { $third }: { $tile }.
       *[4] { " " }und hat { $first }, { $second }, { $third } sowie { $fourth }: { $tile }.
    }
match-only-match = Nur eines der übrigen Teile hat { $needs }: { $tile }.
match-matches = Es bleiben { $count } Teile zum Ausprobieren: Jedes hat { $needs }.
match-tile-shows = Es zeigt { $edge }.
match-so-it-belongs = Also gehört es in { $home }.
match-candidates =
    { $needs ->
        [0] Es bleiben { $count } Teile zum Ausprobieren: Jedes ist nur zum Rand hin leer.
        [1] Es bleiben { $count } Teile zum Ausprobieren: Jedes ist nur zum Rand hin leer und hat { $first }.
        [2] Es bleiben { $count } Teile zum Ausprobieren: Jedes ist nur zum Rand hin leer und hat { $first } sowie { $second }.
        [3] Es bleiben { $count } Teile zum Ausprobieren: Jedes ist nur zum Rand hin leer und hat { $first }, { $second } sowie { $third }.
       *[4] Es bleiben { $count } Teile zum Ausprobieren: Jedes ist nur zum Rand hin leer und hat { $first }, { $second }, { $third } sowie { $fourth }.
    }
match-try =
    { $side ->
        [up] Probiere { $tile }. Seine obere Kante zeigt { $edge }.
        [right] Probiere { $tile }. Seine rechte Kante zeigt { $edge }.
        [down] Probiere { $tile }. Seine untere Kante zeigt { $edge }.
       *[left] Probiere { $tile }. Seine linke Kante zeigt { $edge }.
    }
match-dead-end =
    { $side ->
        [up] Keines der übrigen Teile passt dazu und auch in das Feld darüber.
        [right] Keines der übrigen Teile passt dazu und auch in das Feld rechts daneben.
        [down] Keines der übrigen Teile passt dazu und auch in das Feld darunter.
       *[left] Keines der übrigen Teile passt dazu und auch in das Feld links daneben.
    }
match-last-candidate = Übrig bleibt { $tile }. Es gehört in { $home }.
match-stuck = Der nächste Schritt ist zu schwer, um ihn hier zu erklären. Deshalb verrät dir dieser Tipp, welches Teil in { $home } gehört.
match-reveal = In { $home } gehört { $tile }. Der Computer hat dafür alle Möglichkeiten geprüft, die Teile zu legen.
