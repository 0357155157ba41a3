chain-title = Kettenreaktion

chain-drawing-start = Start
chain-drawing-target = Ziel
chain-drawing-taps = Züge

chain-size = Die Größe muss { $least } bis { $most } betragen, nicht { $value }.
chain-columns = Die Zahl der Spalten muss { $least } bis { $most } betragen, nicht { $value }.
chain-rows = Die Zahl der Zeilen muss { $least } bis { $most } betragen, nicht { $value }.
chain-cell-count =
    { $layer ->
        [start] Der Start muss { $needed } Felder aufführen, nicht { $listed }.
       *[target] Das Ziel muss { $needed } Felder aufführen, nicht { $listed }.
    }
chain-grains =
    { $layer ->
        [start] In Feld { $cell } des Starts müssen { $least } bis { $most } Körner liegen, nicht { $value }.
       *[target] In Feld { $cell } des Ziels müssen { $least } bis { $most } Körner liegen, nicht { $value }.
    }

chain-unreachable = Das Ziel ist auch mit beliebig vielen Zügen nicht zu erreichen.
chain-draft-target-is-start = Noch nicht fertig: Ziel und Start sind gleich.

chain-tap-off-board = Dieses Feld liegt außerhalb des Spielfelds.
chain-no-taps-left = Du hast keine Züge mehr.

chain-look = Sieh dir { $place } an. Wie kommst du dort von { $holds } auf das Ziel { $wanted }?
chain-must-burst = Das Feld in { $place } hat { $holds ->
        [one] { $holds } Korn
       *[other] { $holds } Körner
    }, sein Ziel ist { $wanted }. Züge legen nur Körner dazu, also muss es explodieren.
chain-others-burst =
    { $others ->
        [one] Auch { $others } weiteres Feld muss explodieren. Es hat schon zu viele Körner, oder es bekommt zu viele, wenn die Felder daneben explodieren.
       *[other] Auch { $others } weitere Felder müssen explodieren. Sie haben schon zu viele Körner, oder sie bekommen zu viele, wenn die Felder daneben explodieren.
    }
chain-nothing-bursts = Kein Feld hat zu viele Körner, also muss nichts explodieren.
chain-count-grains =
    Das Feld in { $place } hat { $holds ->
        [one] { $holds } Korn
       *[other] { $holds } Körner
    }{ $gains ->
        [0] {""}
       *[other] , bekommt { $gains } durch die Explosionen daneben
    }{ $loses ->
        [0] {""}
       *[other] , verliert { $loses } beim Explodieren
    } und muss am Ende { $wanted } haben.
chain-needs-taps =
    { $taps ->
        [one] Also musst du es einmal antippen, und die Reihenfolge der Züge ist egal.
       *[other] Also musst du es { $taps }-mal antippen, und die Reihenfolge der Züge ist egal.
    }

chain-wrong-tap = So ist das Rätsel nicht mehr zu lösen. Der Fehler war der Zug in { $place }.
chain-too-far =
    { $distance ->
        [one] Von hier aus ist das Ziel { $distance } Zug entfernt, und du hast noch { $left }.
       *[other] Von hier aus ist das Ziel { $distance } Züge entfernt, und du hast noch { $left }.
    }
chain-unreachable-from-here = Von hier aus ist das Ziel auch mit beliebig vielen Zügen nicht zu erreichen.
chain-take-back =
    Nimm { $back ->
        [one] { $back } Zug
       *[other] { $back } Züge
    } zurück: Dann ist das Ziel { $distance ->
        [one] { $distance } Zug
       *[other] { $distance } Züge
    } entfernt, und du hast noch { $left }.
