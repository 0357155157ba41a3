theme-name = { $theme ->
       *[warm-paper] Papier crème
        [jungle] Jungle
        [neon-city] Ville néon
        [midnight-ink] Encre de nuit
        [rose-gold] Or rose
    }
config-label = { $label }

config-too-large = Le fichier dépasse la limite de { $most } Kio : toutes les valeurs par défaut s’appliquent.
config-not-an-object = Le fichier n’est pas un objet JSON ({ $detail }) : toutes les valeurs par défaut s’appliquent.
config-unknown-key = { $key } n’est pas une clé connue.
config-not-utf8 = { $key } n’est pas du texte UTF-8 : sa valeur par défaut s’applique.
config-expected-object = { $key } doit être un objet : ses valeurs par défaut s’appliquent.
config-expected-flag = { $key } doit valoir true ou false : sa valeur par défaut s’applique.
config-expected-number = { $key } doit être un entier de { $least } à { $most } : sa valeur par défaut s’applique.
config-expected-text = { $key } doit être un texte de 1 à { $most } caractères : sa valeur par défaut s’applique.
config-expected-choice = { $key } doit prendre l’une de ces valeurs ({ $ids }) : sa valeur par défaut s’applique.
config-expected-list = { $key } doit être une liste d’une ou plusieurs valeurs parmi { $ids } ; sa valeur par défaut s’applique.
config-expected-colour = { $key } doit être une couleur comme #0b5cad ; sa valeur par défaut s’applique.
config-expected-contrast = { $key } doit avoir un contraste de 4,5 pour 1 avec la page, de couleur { $paper } ; sa valeur par défaut s’applique.
config-expected-picture = { $key } doit être le chemin d’une image de ce site, comme logo.png ; sa valeur par défaut s’applique.
config-expected-address = { $key } doit être une adresse comme https://example.org/puzzles/ ; sa valeur par défaut s’applique.
