"""Common first names, folded. They only ever speak for a name: one that is not here is one too."""

GIVEN = frozenset(
    """
    achille ada adele adriana adriano agata agnese agostino alba alberto aldo alessandra alessandro
    alessia alessio alfonso alfredo alice amedeo amelia andrea angela angelo anita anna annalisa
    annamaria antonella antonietta antonio arianna armando arturo attilio augusto aurora barbara
    battista beatrice benedetta benedetto benito bernardo bianca bruna bruno camilla carla carlo
    carlotta carmela carmelo carmine carolina caterina cecilia cesare chiara cinzia ciro clara
    claudia claudio corrado cristian cristiano cristina daniela daniele dante dario davide debora
    diana diego dina dino domenico donatella edoardo egidio elda elena eleonora elia elio elisa
    elisabetta elsa emanuela emanuele emilia emilio emma enrica enrico enzo erica ermanno ernesto
    ester ettore eugenio eva ezio fabio fabrizio fausto federica federico felice ferdinando fernando
    filippo fiorella flavia flavio franca francesca francesco franco fulvio gabriele gabriella
    gaetano gaia gemma gennaro giacomo giada gian giancarlo gianfranco gianluca gianluigi gianna
    gianni gina gino giobatta giorgia giorgio giovanna giovanni giulia giuliana giuliano giulio
    giuseppe giuseppina gloria grazia graziella greta guglielmo guido ida ilaria ines irene irma
    isabella italo ivan ivana ivano ivo jacopo lara laura leonardo letizia lia lidia liliana lina
    linda lino lisa livia livio loredana lorenza lorenzo luca lucia luciana luciano lucio luigi
    luigia luisa maddalena manuela mara marcella marcello marco margherita maria mariangela marina
    marino mario marisa marta martina massimiliano massimo matilde matteo mattia maura maurizio
    mauro michela michele milena mirella mirko monica nadia natale nicola nicoletta nicolo nina nino
    noemi olga orazio oreste orlando ornella oscar osvaldo ottavio paola paolo pasquale patrizia pia
    pier piera pierluigi piero pietro pina pino raffaele raffaella remo renata renato renzo riccardo
    rina rinaldo rino rita roberta roberto rocco rodolfo romano rosa rosanna rosario rossana
    rossella sabrina salvatore samuele sandra sandro sara saverio sebastiano serena sergio silvana
    silvano silvia silvio simona simone sofia sonia stefania stefano susanna teresa tina tiziana
    tiziano tommaso tullio ugo umberto valentina valeria valerio valter vanda vera veronica vincenzo
    virginia vito vittoria vittorio walter zeno

    ale bacci baciccia bepi beppe checco cicci fede gigi gio lele mimmo nanni peppe pippo tonino
    toni toto

    adam alan alex amy andrew ann anne anthony ben bob brian carol charles chris daniel dave david
    edward elizabeth emily frank george hannah harry helen henry jack james jane jennifer jim joe
    john joseph julia karen kate kevin lucy margaret mark martin mary matthew michael mike nick
    oliver patrick paul peter rachel richard robert sam sarah simon sophie stephen steve susan
    thomas tom tony william
    """.split()  # noqa: SIM905
)
