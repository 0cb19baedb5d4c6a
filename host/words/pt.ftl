### Portuguese, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Joining and quoting

unknown-choice = não existe { $what } com o nome “{ $given }”; escolha { $choices }
between-items = { ", " }
between-long-items = { "; " }
between-sentences = { " " }
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
list-and-more = { $named } e mais { $more }
verbatim = { $text }
sentence = { CAPITAL($phrase) }.
date = { $day }/{ $month }/{ $year }
date-and-time = { $date } { $hour }:{ $minute }

## Players, scores and saved games

no-hint-memory = o Jogo da Memória não tem dicas, pois a graça é lembrar; no fim há uma análise
no-hint-betting = as dicas são para jogar a mão; aposte primeiro
no-hint-no-move = não há jogada a fazer agora
review-too-early = o jogo não terminou, e uma análise revelaria demais
category = { $game }, { $kind }
position = linha { $row }, coluna { $column }
size-malformed = escreva o tamanho como LINHASxCOLUNAS, por exemplo 4x6
size-too-large = esse tamanho é grande demais
memory-title = Memória
blackjack-title = Blackjack
pacman-title = Pac-Man
memory-about = vire as peças e encontre os pares
blackjack-about = vença a banca sem passar de 21
pacman-about = coma todos os biscoitos com o mínimo de comandos
memory-score-heading = Tentativas
blackjack-score-heading = Fichas
memory-guesses =
    { $guesses ->
        [0] { $guesses } tentativas
        [one] { $guesses } tentativa
       *[other] { $guesses } tentativas
    }
blackjack-chips =
    { $chips ->
        [0] { $chips } fichas
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
pacman-commands =
    { $commands ->
        [0] { $commands } comandos
        [one] { $commands } comando
       *[other] { $commands } comandos
    }
noun-game = jogo
replay-setup = a configuração inicial está errada: { $why }
replay-move = a jogada { $number }, “{ $command }”, não pode ser feita: { $why }
replay-showed-otherwise = mostrou outra coisa quando foi feita
unranked-unfinished = ainda não terminou
unranked-not-solo = só valem jogos individuais
unranked-seeded = foi embaralhado com uma semente escolhida
unranked-stacked = a ordem das cartas foi preparada
unranked-other-table = só valem jogos na mesa padrão
unranked-broke = terminou sem fichas para apostar
unranked-scripted = foi jogado pelo protocolo JSON
unranked-hinted = foi jogado com dicas
unranked-corrected = as correções estavam ativadas
unranked-practice = era um jogo de treino
unranked-handmade = o arquivo do jogo foi escrito à mão
name-numbered = { $name } { $number }
name-you = Você
name-player = Jogador
play-computers-turn = é a vez do computador

## Playing cards

not-a-rank = “{ $text }” não é um valor de carta: use A, 2 a 10, J, Q ou K
not-a-suit = “{ $text }” não é um naipe: use C (paus), D (ouros), H (copas) ou S (espadas)
not-a-card = “{ $text }” não é uma carta: escreva A, 2 a 10, J, Q ou K e depois C, D, H ou S, como em 10H
card = { $rank } de { $suit }
rank-ace = Ás
rank-two = Dois
rank-three = Três
rank-four = Quatro
rank-five = Cinco
rank-six = Seis
rank-seven = Sete
rank-eight = Oito
rank-nine = Nove
rank-ten = Dez
rank-jack = Valete
rank-queen = Dama
rank-king = Rei
suit-clubs = Paus
suit-diamonds = Ouros
suit-hearts = Copas
suit-spades = Espadas

## Decks

deck-numbers = Números
deck-numbers-about = os números a partir do 1
noun-deck = baralho
deck-letters = Letras
deck-letters-about = uma maiúscula e sua minúscula
deck-colours = Cores
deck-colours-about = as cores e seus nomes
deck-animals = Animais
deck-animals-about = imagens de animais
deck-toys = Brinquedos
deck-toys-about = imagens de brinquedos e jogos
deck-symbols = Símbolos
deck-symbols-about = imagens de sinais e formas
deck-treasure = Tesouro
deck-treasure-about = imagens de uma caça ao tesouro
deck-playing-cards = Cartas
deck-playing-cards-about = as 52 cartas de jogar
deck-sums = Somas
deck-sums-about = uma soma até 10 + 10 e seu resultado
deck-times-tables = Tabuada
deck-times-tables-about = uma multiplicação até 12 × 12 e seu resultado
deck-french = Francês
deck-french-about = uma palavra em francês e sua tradução em inglês
deck-sounds = Sons
deck-sounds-about = sons para distinguir
not-media = imagens e sons são indicados como emoji:EMOJI, card:CARTA, synth:NOME ou sha256:HASH
deck-has-words = palavras
deck-has-colours = cores
deck-has-pictures = imagens
deck-has-sounds = sons
showing-word = palavra
showing-picture = imagem
showing-sound = som
showing-word-and-picture = palavra e imagem
noun-showing = tipo de conteúdo
not-a-language = “{ $given }” não é um idioma; indique um código, como es ou pt-BR, ou um nome em inglês, como Spanish
showing-other-way-round = neste baralho a ordem é a inversa; escolha { $swapped }
showing-impossible = o lado { $number } deste baralho não tem { $showing } para mostrar; escolha { $possible }
quoted = “{ $text }”
quoted-pair = “{ $first } / { $second }”
deck-too-small =
    { $capacity ->
        [0] o baralho { $deck } dá para { $capacity } pares, e esse tabuleiro precisa de { $wanted }
        [one] o baralho { $deck } dá para { $capacity } par, e esse tabuleiro precisa de { $wanted }
       *[other] o baralho { $deck } dá para { $capacity } pares, e esse tabuleiro precisa de { $wanted }
    }
deck-more-clashes =
    { $left_out ->
        [one] e mais { $left_out } grupo
       *[other] e mais { $left_out } grupos
    }
deck-too-alike = { $shortfall }. Estes são parecidos demais para o mesmo tabuleiro: { $clashes }
deck-name =
    { $name ->
        [numbers] Números
        [letters] Letras
        [colours] Cores
        [animals] Animais
        [toys] Brinquedos
        [symbols] Símbolos
        [treasure] Tesouro
        [playing-cards] Cartas
        [sums] Somas
        [times-tables] Tabuada
        [french] Francês
        [sounds] Sons
       *[other] { $name }
    }
built-in-label =
    { $name ->
        [dog] cão
        [cat] gato
        [mouse] rato
        [rabbit] coelho
        [fox] raposa
        [bear] urso
        [panda] panda
        [koala] coala
        [tiger] tigre
        [lion] leão
        [cow] vaca
        [pig] porco
        [frog] sapo
        [monkey] macaco
        [hen] galinha
        [penguin] pinguim
        [duck] pato
        [owl] coruja
        [bat] morcego
        [horse] cavalo
        [bee] abelha
        [butterfly] borboleta
        [snail] caracol
        [ladybird] joaninha
        [turtle] tartaruga
        [snake] cobra
        [octopus] polvo
        [crab] caranguejo
        [fish] peixe
        [dolphin] golfinho
        [whale] baleia
        [shark] tubarão
        [crocodile] crocodilo
        [zebra] zebra
        [elephant] elefante
        [giraffe] girafa
        [camel] camelo
        [sheep] ovelha
        [hedgehog] ouriço
        [parrot] papagaio
        [flamingo] flamingo
        [peacock] pavão
        [swan] cisne
        [kangaroo] canguru
        [rhino] rinoceronte
        [hippo] hipopótamo
        [goat] cabra
        [deer] cervo
        [sloth] preguiça
        [ant] formiga
        [teddy-bear] ursinho
        [balloon] balão
        [kite] pipa
        [yo-yo] ioiô
        [dice] dado
        [jigsaw] quebra-cabeça
        [football] bola de futebol
        [basketball] bola de basquete
        [tennis-ball] bola de tênis
        [ping-pong] pingue-pongue
        [badminton] badminton
        [skittles] boliche
        [darts] dardos
        [skateboard] skate
        [scooter] patinete
        [bicycle] bicicleta
        [roller-skate] patins
        [sledge] trenó
        [train] trem
        [car] carro
        [fire-engine] carro de bombeiros
        [tractor] trator
        [helicopter] helicóptero
        [rocket] foguete
        [boat] barco
        [robot] robô
        [dinosaur] dinossauro
        [unicorn] unicórnio
        [drum] tambor
        [trumpet] trompete
        [guitar] guitarra
        [piano] piano
        [paints] tintas
        [video-game] videogame
        [boomerang] bumerangue
        [nesting-dolls] bonecas russas
        [star] estrela
        [heart] coração
        [moon] lua
        [sun] sol
        [lightning] raio
        [flame] fogo
        [drop] gota
        [rainbow] arco-íris
        [spiral] espiral
        [clover] trevo
        [note] nota musical
        [bell] sino
        [anchor] âncora
        [peace] paz
        [yin-yang] yin-yang
        [recycling] reciclagem
        [infinity] infinito
        [atom] átomo
        [snowflake] floco de neve
        [tick] certo
        [cross] xis
        [question] interrogação
        [exclamation] exclamação
        [plus] mais
        [divide] divisão
        [circle] círculo
        [square] quadrado
        [triangle] triângulo
        [diamond] losango
        [no-entry] proibido
        [warning] atenção
        [flag] bandeira
        [padlock] cadeado
        [light-bulb] lâmpada
        [hourglass] ampulheta
        [magnet] ímã
        [gem] diamante
        [crown] coroa
        [ring] anel
        [coin] moeda
        [money-bag] saco de dinheiro
        [trophy] troféu
        [medal] medalha
        [key] chave
        [map] mapa
        [compass] bússola
        [scroll] pergaminho
        [urn] vaso
        [crystal-ball] bola de cristal
        [beads] colar
        [pearl] pérola
        [shell] concha
        [dagger] punhal
        [shield] escudo
        [bow] arco
        [trident] tridente
        [wand] varinha
        [potion] poção
        [oil-lamp] lamparina
        [candle] vela
        [telescope] telescópio
        [pickaxe] picareta
        [island] ilha
        [volcano] vulcão
        [castle] castelo
        [statue] estátua
        [dragon] dragão
        [mermaid] sereia
        [genie] gênio
        [skull] caveira
        [feather] pena
        [mirror] espelho
        [red] vermelho
        [orange] laranja
        [yellow] amarelo
        [lime] verde-limão
        [green] verde
        [teal] azul-petróleo
        [turquoise] turquesa
        [sky-blue] azul-claro
        [blue] azul
        [navy] azul-marinho
        [purple] roxo
        [lilac] lilás
        [magenta] magenta
        [pink] rosa
        [maroon] vinho
        [brown] marrom
        [beige] bege
        [white] branco
        [grey] cinza
        [black] preto
        [beep] bipe
        [bubbles] bolhas
        [buzz] zumbido
        [chirp] piu-piu
        [cuckoo] cuco
        [doorbell] campainha
        [fanfare] fanfarra
        [gong] gongo
        [heartbeat] coração batendo
        [horn] buzina
        [laser] laser
        [siren] sirene
        [telephone] telefone
        [tick-tock] tique-taque
        [whistle] apito
        [wind] vento
       *[other] { $name }
    }

## Memory

memory-not-a-move = uma jogada é “flip LINHA COLUNA”, como “flip 2 3”
memory-refusal-no-tile = não há peça na { $position }
memory-refusal-already-up = a peça na { $position } já está virada para cima
memory-refusal-same-half = já há { $tile } virada; agora vire { $other }, da outra metade
memory-refusal-miss-showing = as duas últimas peças não formam par e precisam ser desviradas primeiro
memory-refusal-no-miss = não há peças para desvirar
memory-refusal-over = o jogo acabou
memory-flipped = { $name } virou { $face } na { $position }.
memory-matched-twins = É um par!
memory-matched = É um par: { $first } e { $second }!
memory-missed = Não é um par: { $first } e { $second }.
memory-finished =
    { $guesses ->
        [one] Todos os { $pairs } pares encontrados em { $guesses } tentativa.
       *[other] Todos os { $pairs } pares encontrados em { $guesses } tentativas.
    }
memory-won-with =
    { $pairs ->
        [one] { $name } venceu, com { $pairs } par!
       *[other] { $name } venceu, com { $pairs } pares!
    }
memory-tied-with =
    { $pairs ->
        [one] Empate: { $names } encontraram { $pairs } par cada.
       *[other] Empate: { $names } encontraram { $pairs } pares cada.
    }
memory-a-question = uma pergunta
memory-an-answer = uma resposta
memory-layout-out-of-range = um tabuleiro tem de { $least } a { $most } peças (de { $fewest_pairs } a { $most_pairs } pares), e não { $tiles }
memory-layout-odd-size =
    { $tiles ->
        [one] { $size } dá { $tiles } peça, e o total precisa ser par; tente { $even }
       *[other] { $size } dá { $tiles } peças, e o total precisa ser par; tente { $even }
    }
memory-layout-odd-tiles = há { $tiles } peças, e o total precisa ser par
memory-layout-columns = { $tiles } peças não preenchem { $columns } colunas
memory-easy-about = raramente se lembra de uma peça que só viu uma vez
memory-medium-about = lembra-se de uma ou duas jogadas
memory-hard-about = lembra-se de várias jogadas
memory-perfect-about = não esquece nada
memory-master-about = não esquece nada e sabe quando não revelar nada
memory-easy = Fácil
memory-medium = Médio
memory-hard = Difícil
memory-perfect = Perfeito
memory-master = Mestre
memory-easy-computer = Computador fácil
memory-medium-computer = Computador médio
memory-hard-computer = Computador difícil
memory-perfect-computer = Computador perfeito
memory-master-computer = Computador mestre
memory-keys-differ = as duas peças que mostram “{ $label }” têm chaves diferentes; mova a chave junto com a face
memory-headline = Todos os pares encontrados!
memory-headline-won = { $name } venceu!
memory-progress =
    { $pairs ->
        [one] { $deck } { $size }, { $found } de { $pairs } par, { $detail }
       *[other] { $deck } { $size }, { $found } de { $pairs } pares, { $detail }
    }
memory-category-in-halves = { $board } em metades
memory-category = { $deck } { $size }
memory-category-short =
    { $pairs ->
        [one] { $deck } { $size } ({ $pairs } par)
       *[other] { $deck } { $size } ({ $pairs } pares)
    }
memory-verdict =
    { $guesses ->
        [one] { $guesses } tentativa; com memória perfeita, a média é { $perfect }.
       *[other] { $guesses } tentativas; com memória perfeita, a média é { $perfect }.
    }
memory-verdict-all =
    { $guesses ->
        [one] { $guesses } tentativa ao todo; com memória perfeita, a média é { $perfect }.
       *[other] { $guesses } tentativas ao todo; com memória perfeita, a média é { $perfect }.
    }
memory-verdict-seat =
    { $name } encontrou { $pairs ->
        [0] { $pairs } pares
        [one] { $pairs } par
       *[other] { $pairs } pares
    } em { $guesses ->
        [0] { $guesses } tentativas
        [one] { $guesses } tentativa
       *[other] { $guesses } tentativas
    }, com { $slips }.
memory-slip-key = Deslize é errar quando o par da primeira peça já tinha aparecido.
memory-no-slips = nenhum deslize
memory-slips =
    { $slips ->
        [0] { $slips } deslizes
        [one] { $slips } deslize
       *[other] { $slips } deslizes
    }
memory-setup-unpaired =
    { $tiles ->
        [one] a chave { $key } está em { $tiles } peça, e um par tem duas
       *[other] a chave { $key } está em { $tiles } peças, e um par tem duas
    }
memory-setup-same-half = as duas peças com a chave { $key } estão na mesma metade
memory-setup-seats = o Jogo da Memória aceita de 1 a { $most } jogadores, e não { $seats }

## Blackjack

blackjack-time-to-bet = é hora de apostar
blackjack-time-to-insure = é hora de fazer ou recusar o seguro
blackjack-time-to-play = é hora de jogar a mão
blackjack-time-for-dealer = é a vez da banca
blackjack-time-over = o jogo acabou
blackjack-refusal-not-a-bet = a aposta é um múltiplo de { $least }, de { $least } a { $most }
blackjack-refusal-too-few-chips = isso custa { $needed } fichas, e você tem { $held }
blackjack-refusal-not-two-cards = você só pode { $action } com as duas primeiras cartas da mão
blackjack-refusal-not-a-pair = só é possível dividir duas cartas de mesmo valor
blackjack-refusal-split-limit = esta mesa permite dividir em até { $hands } mãos
blackjack-refusal-no-surrender = esta mesa não permite desistir
blackjack-refusal-surrender-after-split = não é possível desistir depois de dividir
blackjack-effect-insure = apostar { $cost } em um blackjack da banca, para ganhar { $winnings }
blackjack-effect-decline = continuar sem seguro
blackjack-effect-hit = receber outra carta
blackjack-effect-stand = ficar com { $points }
blackjack-effect-double = apostar mais { $stake } e receber uma só carta
blackjack-effect-split = apostar mais { $stake } e jogar cada carta como uma mão
blackjack-effect-surrender = abandonar a mão e recuperar { $refund }
blackjack-insure = fazer seguro
blackjack-decline = recusar
blackjack-hit = pedir
blackjack-stand = parar
blackjack-double = dobrar
blackjack-split = dividir
blackjack-surrender = desistir
blackjack-bet = apostar { $stake }
blackjack-not-a-move = uma jogada é “bet N”, hit, stand, double, split, surrender, insure ou decline
blackjack-making-bust = { $card }, somando { $total }: estourou
blackjack-making = { $card }, somando { $total }
blackjack-insured = { $name } fez um seguro de { $stake }.
blackjack-declined = { $name } recusou o seguro.
blackjack-peeked-blackjack = A banca espiou a carta e tem blackjack.
blackjack-peeked = A banca espiou a carta: não tem blackjack.
blackjack-insurance-settled = { $name } { $gain } no seguro.
blackjack-did-hit = { $name } pediu e recebeu { $card }.
blackjack-stood = { $name } parou com { $total }.
blackjack-doubled = { $name } dobrou e recebeu { $card }.
blackjack-did-split = { $name } dividiu.
blackjack-surrendered = { $name } desistiu.
blackjack-revealed = A banca virou { $card }.
blackjack-drew = A banca tirou { $card }.
blackjack-gain-on-hand = { $gain } na mão { $hand }
blackjack-settled-blackjack = { $name } { $gain } com um blackjack!
blackjack-settled-push = { $name } { $gain } e ficou com a aposta.
blackjack-settled = { $name } { $gain }.
blackjack-shuffled-all = Saiu a carta de corte, e o monte foi embaralhado.
blackjack-shuffled-discards = O monte acabou, e as cartas descartadas foram embaralhadas.
blackjack-shuffled-extra = Todas as cartas estão na mesa, por isso foi aberto um baralho extra.
blackjack-up = { $difference } a mais
blackjack-even = sem ganho nem perda
blackjack-down = { $difference } a menos
blackjack-finished-with =
    { $chips ->
        [0] { $name } terminou com { $chips } fichas ({ $change })
        [one] { $name } terminou com { $chips } ficha ({ $change })
       *[other] { $name } terminou com { $chips } fichas ({ $change })
    }
blackjack-over-early =
    { $rounds ->
        [one] O jogo acabou após { $rounds } rodada, por falta de fichas para apostar. { $standings }.
       *[other] O jogo acabou após { $rounds } rodadas, por falta de fichas para apostar. { $standings }.
    }
blackjack-over =
    { $rounds ->
        [one] O jogo acabou após { $rounds } rodada. { $standings }.
       *[other] O jogo acabou após { $rounds } rodadas. { $standings }.
    }
blackjack-won = ganhou { $difference }
blackjack-pushed = empatou
blackjack-lost = perdeu { $difference }
blackjack-hint-chips = { $chips } fichas
blackjack-hand-too-short = uma mão tem pelo menos duas cartas
blackjack-hand-bust = essa mão passou de 21, então já perdeu e não há o que decidir
blackjack-hand-too-many =
    { $decks ->
        [one] um monte de { $decks } baralho só tem { $most } cartas de valor { $rank }
       *[other] um monte de { $decks } baralhos só tem { $most } cartas de valor { $rank }
    }
blackjack-headline-won = { $name } ficou em primeiro!
headline-tie = Empate!
blackjack-headline-broke = Acabaram as fichas
blackjack-headline-up =
    { $chips ->
        [one] { $chips } ficha a mais!
       *[other] { $chips } fichas a mais!
    }
blackjack-headline-even = Nem ganhou, nem perdeu
blackjack-headline-down =
    { $chips ->
        [one] { $chips } ficha a menos
       *[other] { $chips } fichas a menos
    }
blackjack-progress = rodada { $round } de { $rounds }, { $detail }
blackjack-category = mesa padrão
blackjack-review-key = Em fichas ganhas. A vantagem da casa é a média de quem joga da melhor forma com essas apostas, as jogadas são o custo dos erros, e a sorte é o resto. As decisões são avaliadas pela mão exata e pela carta aberta da banca, sem contar outras cartas.
blackjack-no-choices = nenhuma decisão
blackjack-no-mistakes =
    { $choices ->
        [one] nenhum erro em { $choices } decisão
       *[other] nenhum erro em { $choices } decisões
    }
blackjack-mistakes =
    { $mistakes ->
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    } em { $choices ->
        [one] { $choices } decisão
       *[other] { $choices } decisões
    }
blackjack-mistakes-costing = { $record }, ao custo de { $cost } fichas
blackjack-verdict-unlucky = { $name }: { $record }; o azar levou { $luck }.
blackjack-verdict-lucky = { $name }: { $record }; a sorte deu { $luck }.
blackjack-house-edge = Casa
blackjack-play = Jogadas
blackjack-luck = Sorte
blackjack-result = Resultado
blackjack-as-the-chart = { $choice } (como na tabela)
less-than = <{ $number }
name-computer = Computador
blackjack-setup-out-of-range = o blackjack aceita de { $least } a { $most } { $what }, e não { $found }
blackjack-setup-stack =
    { $decks ->
        [one] as cartas preparadas têm { $card } mais vezes do que um monte de { $decks } baralho
       *[other] as cartas preparadas têm { $card } mais vezes do que um monte de { $decks } baralhos
    }
blackjack-limit-players = jogadores
blackjack-limit-chips = fichas iniciais
blackjack-limit-rounds = rodadas
blackjack-limit-decks = baralhos
blackjack-limit-splitting = mãos como limite da divisão
blackjack-rule-decks =
    { $decks ->
        [one] { $decks } baralho
       *[other] { $decks } baralhos
    }
blackjack-rule-pays = blackjack paga { $odds }
blackjack-rule-stands = a banca para com soft 17
blackjack-rule-hits = a banca pede com soft 17
blackjack-rule-split =
    { $hands ->
        [one] divisão em até { $hands } mão
       *[other] divisão em até { $hands } mãos
    }
blackjack-rule-surrender = desistência tardia
blackjack-rule-shuffle = cartas embaralhadas a cada rodada
blackjack-natural = blackjack
blackjack-hand-against = { $ranks } ({ $total }) contra { $upcard }
blackjack-soft = soft { $points }
blackjack-hard = { $points }

## Basic strategy, and the drill that teaches it

blackjack-row-hard = hard { $points }
blackjack-row-pair = um par de { $rank }
blackjack-row-aces = um par de ases
blackjack-cell = { $row } contra { $upcard }
blackjack-rows-two = { $first } ou { $last }
blackjack-rows-range = { $first } a { $last }
blackjack-rows-or-less = { $last } ou menos
blackjack-rows-or-more = { $first } ou mais
blackjack-rows-barred = { $hands }, se não puder { $action }
blackjack-upcards-range = { $first } a { $last }
blackjack-thumb = { $hands }: { $cases }; senão, { $action }
blackjack-thumb-against = { $action } contra { $upcards }
blackjack-thumb-always = { $hands }: { $action } sempre
blackjack-never-insure = nunca fazer seguro
blackjack-cost = { $percent }% da aposta
blackjack-cost-slight = menos de { $percent }% da aposta
blackjack-corrected = Com { $cell }, o certo é { $answer }, e não { $chose }. O erro custa, em média, { $cost }.
blackjack-corrected-insurance = O seguro custa, em média, { $cost }.
blackjack-corrected-for = { $name }: { $correction }
blackjack-hint-agrees = A tabela concorda: com { $cell }, { $best }.
blackjack-hint-disagrees = A tabela manda { $chart } com { $cell }, mas com estas cartas exatas é melhor { $best }.
drill-title = Treino de blackjack
drill-about = treine blackjack: quando pedir, parar, dobrar e dividir
drill-not-a-move = uma jogada é hit, stand, double, split ou surrender
drill-refusal-unanswered = diga primeiro o que fazer com esta mão
drill-refusal-answered = esta mão já foi respondida
drill-setup-hands = um treino tem de 1 a { $most } mãos, e não { $found }
drill-setup-blackjack = uma das mãos é um blackjack, em que não há o que decidir
drill-right = Certo: com { $cell }, { $answer }.
drill-headline = Acertos: { $right } de { $hands }
drill-progress = mão { $hand } de { $hands }
drill-verdict-perfect = Todas as mãos foram jogadas conforme a tabela.
drill-verdict-missed =
    { $missed ->
        [one] A mão que você errou voltará no próximo treino.
       *[other] As { $missed } mãos que você errou voltarão nos próximos treinos.
    }
drill-record = { $seen } de { $cells } casas treinadas, { $percent }% de acertos.
drill-record-none = Nenhuma casa foi treinada ainda.
no-hint-drill = não há dicas no treino; consulte a tabela

## Pac-Man

pacman-hint-left = Vire à esquerda.
pacman-hint-right = Vire à direita.
pacman-hint-move = Avance.
pacman-hint-exact =
    { $commands ->
        [one] Daqui, a melhor rota leva { $commands } comando.
       *[other] Daqui, a melhor rota leva { $commands } comandos.
    }
pacman-hint-found =
    { $commands ->
        [one] Daqui, a melhor rota encontrada leva { $commands } comando.
       *[other] Daqui, a melhor rota encontrada leva { $commands } comandos.
    }
pacman-par = Meta
pacman-par-found = Meta (estimada)
pacman-par-is-exact = o mínimo possível de comandos
pacman-par-is-found = a melhor rota encontrada
pacman-verdict-beaten = Você superou a melhor rota encontrada, e a meta agora é o seu resultado: { $par }!
pacman-verdict-made = A meta é { $par }, { $what }, e você conseguiu!
pacman-verdict-over = A meta é { $par }, { $what }. Você usou { $over } a mais.
pacman-command-left = esquerda
pacman-command-right = direita
pacman-command-move = avançar
noun-command = comando
pacman-over = todos os biscoitos já foram comidos
pacman-facing-up = para cima
pacman-facing-right = para a direita
pacman-facing-down = para baixo
pacman-facing-left = para a esquerda
pacman-bumped = O Pac-Man bateu na borda e ficou no lugar.
pacman-ate = O Pac-Man comeu um biscoito!
pacman-finished =
    { $commands ->
        [one] Grade limpa em { $commands } comando.
       *[other] Grade limpa em { $commands } comandos.
    }
pacman-headline = Comeu todos os biscoitos!
pacman-progress =
    { $cookies ->
        [one] { $size }, { $eaten } de { $cookies } biscoito, { $commands }
       *[other] { $size }, { $eaten } de { $cookies } biscoitos, { $commands }
    }
pacman-category =
    { $cookies ->
        [one] { $size } com { $cookies } biscoito
       *[other] { $size } com { $cookies } biscoitos
    }
pacman-repeated = { $command }×{ $times }
pacman-setup-size = uma grade tem pelo menos duas casas e no máximo { $most }x{ $most }, e não { $size }
pacman-setup-no-cookies = não há biscoitos
pacman-setup-cookie = não há lugar para um biscoito na { $position }
pacman-not-a-density = indique a porcentagem de casas com biscoito, como número inteiro de 1 a 100
pacman-none-eaten = nenhum, pois nenhum biscoito foi comido
pacman-eaten-of = { $eaten } de { $cookies }
pacman-score-heading = Comandos
pacman-moves-among = Dos quais, avanços
pacman-cookies-eaten = Biscoitos comidos
pacman-commands-per-cookie = Comandos por biscoito

## Mazes

maze-title = Labirintos
maze-about = guie o Pac-Man entre os fantasmas, passo a passo
maze-level = nível { $number }
maze-level-title = Nível { $number }
maze-dated-title = Labirinto de { $date }
maze-drawn-title = Seu labirinto
maze-not-yet = esse dia ainda não chegou
maze-of-the-day-dated = o labirinto de { $date }
maze-drawn = um labirinto seu
maze-not-a-level = indique um nível de 1 a { $last }, “today” ou uma data como 2027-01-31
maze-chapter-ideas = Uma ideia de cada vez
maze-chapter-two = Dois fantasmas
maze-chapter-three = Três fantasmas
maze-chapter-four = Quatro fantasmas
maze-ghost-eaten = O { $ghost } foi devorado.
maze-pacer = Vaivém
maze-rover = Andarilho
maze-hunter = Caçador
maze-echo = Eco
maze-pacer-rule = O Vaivém vai e volta em linha reta.
maze-rover-rule = O Andarilho segue a parede à direita dele.
maze-hunter-rule = O Caçador faz o caminho mais curto até você.
maze-echo-rule = O Eco repete seu último passo, se puder.
maze-idea-cookies = Coma todos os biscoitos.
maze-idea-order = A ordem importa. Cumpra a meta de passos para ganhar três estrelas.
maze-idea-tunnel = Uma abertura na borda é um túnel para o outro lado.
maze-idea-first-ghost = O fantasma anda quando você anda. Evite a próxima casa dele e nunca o encontre de frente.
maze-idea-ghost = Conheça o { $ghost }. Cada fantasma segue sua própria regra.
maze-idea-escape = Os fantasmas nunca entram nos túneis.
maze-idea-pellet = Uma pastilha mágica congela os fantasmas por { $steps } passos, e você pode devorá-los.
maze-not-a-move = uma jogada é “go up”, “go down”, “go left”, “go right”, undo ou retry
maze-refusal-wall = há uma parede desse lado
maze-refusal-caught = o { $ghost } pegou você; desfaça o passo ou recomece
maze-refusal-at-the-start = não há passo para desfazer
maze-ate-pellet = Os fantasmas estão congelados por { $steps } passos.
maze-ate-ghost = Você devorou o { $ghost }!
maze-caught = O { $ghost } pegou você!
maze-caught-head-on = Você deu de cara com o { $ghost }!
maze-caught-standing = Você esbarrou no { $ghost }!
maze-finished =
    { $steps ->
        [one] Labirinto concluído em { $steps } passo.
       *[other] Labirinto concluído em { $steps } passos.
    }
maze-steps =
    { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }
maze-stars =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
maze-stars-of = { $stars } de { $most } estrelas
maze-headline =
    { $stars ->
        [3] Três estrelas!
        [2] Duas estrelas!
       *[other] Uma estrela!
    }
maze-progress =
    { $cookies ->
        [one] { $level }, { $eaten } de { $cookies } biscoito
       *[other] { $level }, { $eaten } de { $cookies } biscoitos
    }
maze-score-heading = Passos
maze-hint-exact =
    { $steps ->
        [one] Vá { $way }. Daqui, a melhor rota leva { $steps } passo.
       *[other] Vá { $way }. Daqui, a melhor rota leva { $steps } passos.
    }
maze-hint-found =
    { $steps ->
        [one] Vá { $way }. Daqui, a melhor rota encontrada leva { $steps } passo.
       *[other] Vá { $way }. Daqui, a melhor rota encontrada leva { $steps } passos.
    }
maze-hint-lost = Desfaça o passo. Daqui não há como vencer.
maze-hint-none-found = Desfaça o passo. Daqui não foi encontrada uma forma de vencer.
maze-par-is-exact = o mínimo possível de passos
maze-verdict-lost-par = A meta ficou fora de alcance no passo { $step }.
maze-verdict-two-stars = Para duas estrelas, o máximo é de { $steps } passos.
maze-setup-impossible = é impossível vencer esse labirinto
maze-setup-too-hard = não foi encontrada uma forma de vencer esse labirinto
maze-picture-shape = um labirinto é desenhado com um número ímpar de linhas, de 3 a { $most }, todas com o mesmo número ímpar de caracteres, de 3 a { $most }
maze-picture-symbol = “{ $symbol }” não pode ficar na { $position } do desenho do labirinto, que tem paredes entre as casas, um Pac-Man e, no máximo, { $cookies } biscoitos, { $pellets } pastilhas e um fantasma de cada tipo
maze-picture-empty = um labirinto precisa do Pac-Man e de um biscoito

## Saves, scores and settings

file-read-only = é somente para leitura
file-is-folder = é uma pasta
file-is-device = o Windows reserva esse nome para um dispositivo; escolha outro
file-links-in-circle = os links formam um ciclo
store-no-folder = este usuário não tem pasta de dados; indique em PARLOUR_HOME uma pasta para o Parlour usar
store-occupied = { $path } já existe
store-too-large = { $path } é grande demais: um jogo salvo tem no máximo { $most } MiB
store-browser-unusable = não foi possível usar o armazenamento do navegador: { $cause }
store-browser-unwritable = não foi possível gravar no armazenamento do navegador: { $cause }
store-gone = esse jogo não está no armazenamento do navegador: foi concluído ou descartado
cannot-create = não foi possível criar { $path }: { $cause }
cannot-delete = não foi possível apagar { $path }: { $cause }
cannot-list = não foi possível listar { $path }: { $cause }
cannot-read = não foi possível ler { $path }: { $cause }
cannot-read-scores = não foi possível ler os recordes em { $path }: { $cause }
cannot-record-name = não foi possível registrar o nome em { $path }: { $cause }
cannot-record-score = não foi possível registrar a pontuação em { $path }: { $cause }
cannot-remove = não foi possível remover { $path }: { $cause }
cannot-restore = não foi possível restaurar { $path }: { $cause }
cannot-tidy = não foi possível limpar { $path }: { $cause }
cannot-write = não foi possível gravar { $path }: { $cause }
cannot-write-into = não foi possível gravar em { $path }: { $cause }
folder-locked = outro programa bloqueou a pasta
json-mistake-at = { $mistake } na linha { $line }, coluna { $column }
json-quoted = `{ $text }`
json-unknown-field = campo desconhecido `{ $name }`; esperava-se { $known }
json-unknown-word = palavra desconhecida `{ $word }`; esperava-se { $known }
json-missing-field = falta o campo `{ $name }`
json-repeated-field = campo repetido `{ $name }`
json-expected = esperava-se { $wanted }
json-trailing-comma = uma vírgula a mais
json-text-after-end = texto depois do fim
json-not-json = texto que não é JSON
json-want-number-up-to = um número inteiro até { $most }
json-want-number = um número inteiro
json-want-text = texto entre aspas
json-want-truth = true ou false
json-want-level = um nível de 1 a { $last }, ou uma data
json-want-list = uma lista
json-want-object = um objeto
json-want-hexadecimal = um código de 16 dígitos hexadecimais
json-wrong-value = encontrou-se { $found }, mas esperava-se { $wanted }
json-empty = está vazio
json-not-text = a linha { $line } não é texto { $encoding }
json-not-an-object = começa com { $start }, e não com { "{" }
json-cut-off = está cortado na linha { $line }
json-newer = está no formato { $found }, mais recente, e este Parlour lê o formato { $newest }
saving-failing = Este jogo não está sendo salvo: { $why }
saving-recovered = Este jogo voltou a ser salvo.
saving-moved = Algo alterou { $from }, por isso este jogo agora é salvo como { $to }
no-chance = o sistema não forneceu números aleatórios para embaralhar: { $cause }
protocol-help = Envie um dos comandos de "legal", sozinho em uma linha, ou "hint" ou "quit". Para escrever uma resposta, envie "answer" e o texto.
save-unplayable = não foi possível abrir { $path }: { $fault }. O arquivo não foi alterado; { $remedy }
top-five = Cinco melhores: { $kind }
standing-placed = É o { $rank }º lugar entre os cinco melhores!
standing-elsewhere = Este jogo foi concluído antes em outro lugar, e vale aquele resultado.
standing-unranked = Este jogo não conta para os recordes: { $why }.
standing-unrecorded = Esta pontuação não foi registrada: { $why }.
save-not-an-object = não é um jogo salvo do Parlour, que é um JSON começado por { "{" }; este começa com { $start }
save-no-format = não é um jogo salvo do Parlour: falta um número em "format", de 1 em diante
save-no-game = não é um jogo salvo do Parlour: falta um nome em "game"
remedy-later = talvez um Parlour mais recente o abra
remedy-check = verifique se é o arquivo certo
remedy-mend = corrija-o, ou apague-o para descartar o jogo
remedy-restore = restaure-o de uma cópia ou apague-o
scores-bad-header = o cabeçalho não faz sentido
scores-stuck = está danificado ({ $why }) e não pode ser posto de lado: { $cause }
scores-no-format = não indica em que formato está
scores-newer = estão no formato { $found }, e este Parlour lê o formato { $newest }; atualize o Parlour
scores-bad-row = pontuação número { $number }: { $why }
score-wrong-key = está na chave errada
score-bad-date = a data é inválida
scores-set-aside = Os recordes estavam danificados ({ $why }) e foram postos de lado como { $aside }. Pontuações recuperadas: { $rescued }.
settings-newer = { $path } é de um Parlour mais recente; atualize este
settings-damaged = { $path } está danificado: { $why }; corrija-o ou apague-o
line-not-utf-8 = essa linha não é texto UTF-8
line-too-long = essa linha tem mais de { $most } bytes

## Reading a deck

deck-file-nonsense = o conteúdo não faz sentido
not-a-deck = não foi possível criar um baralho com { $name }: { $fault }
fault-empty = não tem conteúdo; use uma lista com um par por linha, como gato,cat, ou uma pasta de imagens
fault-foreign = é { $what }; { $instead }
fault-save = é um jogo salvo; abra-o com parlour resume
fault-damaged = é um { $what } danificado ({ $cause }); salve-o ou baixe-o de novo
fault-index = não é possível abrir o deck.json: { $why }
fault-locked = tem senha; salve uma cópia sem senha
fault-too-large = é grande demais: { $limit }
fault-bomb = parece uma bomba zip: { $entry } ficaria { $times } vezes maior ao descompactar
fault-several-lists = contém várias listas ({ $lists }); abra a que você quer
fault-no-such = não tem { $what } “{ $given }”; tem { $choices }
fault-no-pairs = não tem pares: { $why }
fault-unfetched = não foi possível carregar a parte do Parlour que lê esse formato; verifique a conexão e tente de novo
fault-awaited = ainda está carregando
noun-anki-package = pacote do Anki
noun-h5p-package = pacote H5P
noun-spreadsheet = arquivo de planilha
noun-zip = zip
noun-file = arquivo
noun-document = documento
noun-json = arquivo JSON
noun-kvtml = arquivo KVTML
noun-sugar = jogo do Sugar Memorize
foreign-zip = um zip compactado de forma incomum
instead-of-zip = descompacte-o e use a pasta
file-is-address = é um endereço da internet, e nada é baixado
file-missing = esse arquivo não existe
folder-unopenable = não é possível abrir a pasta
file-not-ordinary = não é um arquivo comum
file-outside = está fora da pasta do baralho
remark-shortened =
    { $sides ->
        [one] { $sides } resposta longa foi reduzida à primeira linha ou frase: “{ $example }”
       *[other] { $sides } respostas longas foram reduzidas à primeira linha ou frase, como “{ $example }”
    }
anki-not-a-database = as notas não são um banco de dados
remark-media-list = não é possível ler a lista de imagens e sons: { $fault }
remark-media-missing =
    { $sides ->
        [one] uma imagem ou um som de “{ $example }” falta ou não pode ser lido, e esse par fica sem ele
       *[other] { $sides } imagens ou sons faltam ou não podem ser lidos, e seus pares ficam sem eles, como o de “{ $example }”
    }
remark-files-left-out =
    { $files ->
        [one] um par fica sem uma imagem ou um som: { $example }
       *[other] { $files } imagens ou sons ficaram de fora, e seus pares ficam sem eles, como { $example }
    }
remark-list-inside = os pares vêm do arquivo { $list }, que está dentro
remark-list-unreadable = não é possível ler { $list }: { $fault }
remark-files-unused =
    { $files ->
        [one] a lista deixa de fora { $files } imagem ou som, como { $example }
       *[other] a lista deixa de fora { $files } imagens e sons, como { $example }
    }
list-names-no-files = não menciona nenhuma das imagens nem dos sons
instead-paste = copie a lista de palavras e cole-a, ou salve-a como CSV ou texto simples
instead-unpack = descompacte-o e use a pasta, ou faça um zip dela
foreign-word = um documento do Word no formato antigo
instead-of-word = salve-o como .docx, ou copie a lista de palavras e cole-a
foreign-binary = algo que não é texto nem outro tipo de baralho
instead-of-binary = use uma lista, uma planilha, um pacote do Anki ou H5P, ou uma pasta de imagens. Se for texto UTF-16 sem marca de ordem de bytes, salve-o como UTF-8 ou, no terminal, use --encoding utf-16le ou utf-16be
foreign-pdf = um PDF
foreign-rtf = um documento RTF
foreign-database = um banco de dados
instead-of-database = se for do Anki, exporte o baralho no Anki como pacote .apkg
foreign-gzip = um arquivo gzip
foreign-7z = um arquivo 7-Zip
foreign-rar = um arquivo RAR
foreign-utf-32 = texto UTF-32
remedy-utf-8 = salve-o de novo como UTF-8
foreign-media = uma só imagem ou um só som
instead-of-media = coloque dois ou mais em uma pasta e use a pasta
foreign-html = uma página da internet
foreign-xml = um arquivo XML
instead-of-xml = salve uma lista como CSV, ou coloque imagens SVG em uma pasta e use a pasta
foreign-powerpoint = uma apresentação do PowerPoint
foreign-xlsb = um arquivo binário do Excel
instead-of-xlsb = salve-o como .xlsx
foreign-iwork = um documento do Numbers, Pages ou Keynote
instead-of-iwork = exporte-o como Excel, CSV ou texto simples
foreign-opendocument = uma apresentação ou um desenho OpenDocument
foreign-epub = um livro digital
h5p-no-content = não tem content.json
foreign-h5p = outro tipo de atividade H5P
instead-of-h5p = use Memory Game, Dialog Cards ou Flashcards, ou uma lista com as palavras
file-of-deck-missing = falta o arquivo
remark-names-stay-text =
    { $cells ->
        [one] { $cells } célula que parece um nome de arquivo fica como texto ({ $example })
       *[other] { $cells } células que parecem nomes de arquivos ficam como texto ({ $example })
    }
remark-other-sheets = as outras abas não são lidas: { $sheets }
deck-newer = está em um formato mais novo; talvez um Parlour mais recente o abra
it-is-damaged = está danificado: { $why }
limit-list = o limite para uma lista ou planilha é de { $most } MB
limit-unpacked = o limite para o texto descompactado de um baralho é de { $most } MB
limit-package = o limite para um pacote com imagens e sons é de { $most } MB
limit-page = uma página abre no máximo { $most } MB de uma vez
limit-media = o limite para uma imagem ou um som é de { $most } MB
limit-rows = o limite para um baralho é de { $most } linhas
limit-columns = o limite para um baralho é de { $most } colunas
limit-cells = o limite para um baralho é de { $most } células
limit-files = o limite para uma pasta ou um pacote é de { $most } arquivos
limit-asked-on-paper = o limite para um exercício ou uma prova é de { $most } pares; escolha uma lição ou algumas linhas
limit-homework = o limite para uma tarefa é de { $most } pares; escolha uma lição ou algumas linhas
limit-homework-with-files = o limite para uma tarefa é de { $most } pares com imagens ou gravações; escolha uma lição ou algumas linhas
limit-homework-files = o limite para as imagens e os sons de uma tarefa é de { $most } MB; escolha uma lição ou algumas linhas
limit-hand-ins = o limite para um arquivo entregue é de { $most } MB
limit-codes = o limite para um arquivo é de { $most } códigos
noun-encoding = codificação
noun-separator = separador
noun-row-separator = separador de linhas
noun-html = html
noun-bullets = marcadores
noun-hidden = células ocultas
noun-sheet = aba
noun-header = cabeçalho
noun-columns = colunas
option-not-columns = indique duas colunas por número ou nome, como 1,3 ou palavra,significado
option-not-a-separator = indique o texto, ou um nome como tab ou none
option-not-an-encoding = indique uma codificação como utf-8, utf-16, windows-1252, windows-1251 ou shift-jis
option-not-rows = indique a primeira e a última linha, como 21-40
pair-incomplete = par { $number }: { $why }
pair-repeats = é igual ao par { $first }
noun-column = coluna
cancelled = a operação foi cancelada
no-pairs-below-header = não há nada abaixo do cabeçalho
no-pairs-no-rows = não há linhas
no-pairs-all-skipped = todas as { $rows } linhas foram ignoradas; por exemplo, { $example }
source-anki-package = um pacote do Anki
source-anki-text = um texto exportado do Anki
source-files = um conjunto de arquivos
source-folder = uma pasta
source-h5p = uma atividade H5P
source-document = um documento
source-json = JSON
source-kvtml = um vocabulário KVTML
source-markdown = Markdown
source-sugar = um jogo do Sugar Memorize
source-kept-deck = um baralho de uma biblioteca do Parlour
source-list = uma lista
source-spreadsheet = uma planilha
source-zip = um zip
finding-yes = sim
finding-no = não
finding-header = sim, linha { $row } ({ $names })
finding-one-column = { $first } nos dois lados
finding-columns-of = { $chosen }, de { $all }
finding-side-by-side =
    { $pairs ->
        [one] { $layout } ({ $pairs } lista)
       *[other] { $layout } ({ $pairs } listas lado a lado)
    }
finding-articles = { $layout }, ou seja, { $chosen }, cada substantivo com seu artigo
finding-gaps-filled = { $layout }, ou seja, { $chosen }, com as lacunas preenchidas por outra coluna
finding-sheets = várias de uma vez: { $sheets }
column-empty = { $number } (vazia)
column-titled = { $number } ({ $title })
pairs =
    { $pairs ->
        [0] { $pairs } pares
        [one] { $pairs } par
       *[other] { $pairs } pares
    }
tally-files-skipped =
    { $files ->
        [one] { $files } arquivo ignorado
       *[other] { $files } arquivos ignorados
    }
tally-rows-skipped =
    { $rows ->
        [one] { $rows } linha ignorada
       *[other] { $rows } linhas ignoradas
    }
tally-repeats =
    { $rows ->
        [one] { $rows } repetição
       *[other] { $rows } repetições
    }
tally-overfull =
    { $rows ->
        [one] { $rows } linha com uma célula a mais
       *[other] { $rows } linhas com uma célula a mais
    }
summary-sides = { $first } e { $second }
summary-lessons =
    { $lessons ->
        [one] em { $lessons } lição
       *[other] em { $lessons } lições
    }
row-note = linha { $row }: { $why }
row-on-sheet = { $sheet }, { $note }
row-with-words = { $why }: { $words }
row-heading = é um título: { $words }
row-form = é uma linha para preencher: { $words }
row-unused = não tem palavras: { $words }
row-formula = tem uma fórmula cujo valor nunca foi salvo (abra o arquivo em um editor de planilhas e salve-o de novo)
row-comment = é um comentário: { $words }
row-above-header = está acima do cabeçalho: { $words }
row-garbled = não é texto { $encoding }
row-side-empty = o { $side } está vazio
row-side-too-long = o { $side } tem mais de { $most } caracteres
row-repeats = repete a linha { $row }
row-extra-cells =
    { $cells ->
        [one] tem { $cells } célula em vez de { $usual }: { $extra }
       *[other] tem { $cells } células em vez de { $usual }: { $extra }
    }
row-file = { $name }: { $why }
row-empty-card = o cartão não tem imagem
side-first = primeiro lado
side-second = segundo lado
source-several =
    { $files ->
        [one] { $files } arquivo
       *[other] { $files } arquivos
    }
remark-idle-options = { $kind } não tem { $settings } para escolher
remark-folder-left-out = { $path } ficou de fora; abra cada pasta separadamente
source-missing = esse arquivo ou pasta não existe
part-no-lessons = não existe a lição “{ $given }”, pois o baralho não tem lições; escolha linhas
part-no-such-lesson = não existe a lição “{ $given }”; o baralho tem { $lessons }
part-more-lessons = mais { $more }
part-no-such-rows = não há pares nas linhas { $given }; os pares estão nas linhas { $rows }

## Doubts about a reading, as whole sentences for somebody who is not a programmer

pair-in-words = “{ $first }” com “{ $second }”
doubt-quoted = “{ $text }”
doubt-close-second = Há outra leitura possível, que junta { $example }.
doubt-plain-list = Também pode ser uma lista simples, em que “{ $example }” forma par com uma peça igual.
doubt-sideways = As palavras parecem estar ao longo de duas linhas, por isso cada coluna foi lida como um par.
doubt-unused-columns =
    { $count ->
        [one] A coluna com { $columns } também tem palavras e não foi usada.
       *[other] Outras { $count } colunas também têm palavras e não foram usadas: as que têm { $columns }.
    }
doubt-no-meaning = Nenhuma coluna parece ter os significados, por isso a leitura junta { $example }.
doubt-unsplit = Nada parece separar a palavra do significado, por isso as duas peças de um par mostram a linha inteira, como “{ $example }”.
doubt-whole-cells = Cada célula foi lida como um par inteiro, e não como um dos lados. Por exemplo: “{ $example }”.
doubt-pair-as-header = A primeira linha foi lida como os nomes das colunas, mas pode ser um par: “{ $words }”.
doubt-header-as-pair = A primeira linha foi lida como um par, mas pode conter os nomes das colunas: “{ $words }”.
doubt-rows-left-out =
    { $rows ->
        [one] { $rows } linha ficou de fora. Veja: { $example }.
       *[other] { $rows } linhas ficaram de fora. Veja: { $example }.
    }
doubt-overfull =
    { $rows ->
        [one] { $rows } linha tem mais conteúdo do que as outras, e o excesso foi cortado. Veja: { $example }.
       *[other] { $rows } linhas têm mais conteúdo do que as outras, e o excesso foi cortado. Veja: { $example }.
    }
doubt-continued =
    { $sides ->
        [one] Uma linha sem separador foi unida à linha de cima: “{ $example }”.
       *[other] { $sides } linhas sem separador foram unidas às linhas de cima, como em “{ $example }”.
    }
doubt-stray-quote =
    { $cells ->
        [one] Aspas na linha { $row } unem linhas que poderiam ser separadas. Talvez estejam ali por engano.
       *[other] Aspas em { $cells } lugares, a partir da linha { $row }, unem linhas que poderiam ser separadas. Talvez estejam ali por engano.
    }
doubt-code-page = O arquivo não diz como as letras estão codificadas, e { $encoding } é um palpite. Verifique se “{ $example }” está bem escrito.
doubt-hidden-rows =
    { $rows ->
        [one] { $rows } linha está oculta, talvez por um filtro, e ficou de fora.
       *[other] { $rows } linhas estão ocultas, talvez por um filtro, e ficaram de fora.
    }
doubt-hidden-columns = O outro lado de cada par pode estar em uma coluna oculta, que ficou de fora.
doubt-hidden-sheet = As abas visíveis estão vazias, por isso foi lida a aba oculta “{ $sheet }”.
doubt-numbers-left-out = Os números no início das linhas ficaram de fora, mas podem fazer parte das palavras.
doubt-hyphens-kept = Os hifens no início das linhas foram mantidos, mas podem ser apenas marcadores.
doubt-other-sheets =
    { $count ->
        [one] { $sheets } também tem pares, mas com outros cabeçalhos ou em outros idiomas, e ficou de fora.
       *[other] { $sheets } também têm pares, mas com outros cabeçalhos ou em outros idiomas, e ficaram de fora.
    }
doubt-other-lists = Outra parte também tem pares, mas diferentes dos demais, e ficou de fora. Ela junta { $example }.
doubt-sheet-too-large = A aba “{ $sheet }” e as seguintes ficaram de fora, pois { $limit }.
doubt-unformatted =
    { $sides ->
        [one] Um número ou uma data pode não aparecer como na planilha: “{ $example }”.
       *[other] { $sides } números ou datas podem não aparecer como na planilha, por exemplo “{ $example }”.
    }
doubt-xls-baselines = Há caracteres sobrescritos ou subscritos, como em 10³, que são lidos como normais. Salve como .xlsx para mantê-los.
doubt-maths =
    { $sides ->
        [one] Uma fórmula é complexa demais para uma peça e aparece como foi digitada: “{ $example }”.
       *[other] { $sides } fórmulas são complexas demais para uma peça e aparecem como foram digitadas, por exemplo “{ $example }”.
    }
doubt-formula = Há uma fórmula complexa demais para uma peça, e ela pode ter perdido o sentido: “{ $example }”.
doubt-file-names = As imagens ou os sons mencionados não foram encontrados junto da lista, por isso as peças mostram nomes como “{ $example }”.

## Pictures and sounds

foreign-svg = um desenho com texto ou foto, que exige o programa para computador
instead-of-svg = exporte-o como PNG
media-neither = não é uma imagem nem um som
media-other-picture = não é possível ler imagens { $format }; exporte-as como JPEG
media-other-sound = não é possível tocar sons { $format }; exporte-os como MP3 ou WAV
media-too-many-pixels = é grande demais: { $width }x{ $height } pixels, e o limite é de { $most } megapixels
media-too-intricate = é um desenho complexo demais; exporte-o como PNG
media-damaged-picture = o arquivo está danificado ou não é uma imagem
media-damaged-sound = o arquivo está danificado ou não é um som
media-lost = o arquivo desapareceu ou foi alterado
media-blank = é um desenho sem nada visível
doubt-loose-pictures = { $pictures } imagens estão ancoradas à página e ficaram de fora. Ancore-as às células para incluí-las.
media-avif = o Parlour só lê imagens AVIF no navegador; abra-as lá ou exporte-as como JPEG
media-too-long = tem mais de { $minutes } minutos; encurte-o ou salve-o como MP3
media-film = é um vídeo, e não um som
media-other-codec = usa um formato que não pode ser tocado, como HE-AAC ou som surround; exporte-o como MP3 ou WAV

## The library

media-unsaved = As imagens e os sons deste jogo não estão sendo salvos: { $why }
tidy-nothing = Não há nada para limpar.
tidy-will-delete = A limpeza apaga para sempre { $what }, e libera { $size }.
tidy-outside-saves = Um jogo salvo fora da pasta de dados passaria a mostrar nomes no lugar deles.
tidy-spares =
    { $files ->
        [one] { $files } imagem ou som fica para os jogos salvos em { $folder }, incluindo os concluídos.
       *[other] { $files } imagens e sons ficam para os jogos salvos em { $folder }, incluindo os concluídos.
    }
tidy-decks =
    { $decks ->
        [one] { $decks } baralho removido
       *[other] { $decks } baralhos removidos
    }
tidy-decks-named = { $decks } ({ $names })
tidy-files =
    { $files ->
        [one] { $files } imagem ou som que nenhum jogo salvo usa
       *[other] { $files } imagens e sons que nenhum jogo salvo usa
    }
tidy-deleted = A limpeza apagou { $what }.
tidy-deleted-nothing = Nada foi apagado.
kilobytes = { $kilobytes } kB
megabytes = { $megabytes } MB
library-taken = já existe um baralho chamado “{ $name }”
library-in-the-way = agora existe outro baralho chamado “{ $name }”, e o removido está em { $removed }
library-changed = o baralho { $name } foi alterado em outro lugar desde que foi aberto aqui
library-no-pairs = não há pares para guardar
library-no-pairs-because = não há pares para guardar: { $why }
library-unusable-pair = o baralho não foi salvo; altere ou remova o par { $row }: { $why }
library-too-large = o baralho é grande demais para guardar: { $limit }
library-damaged = não foi possível abrir { $path }: { $why }
deck-name-empty = o baralho precisa de um nome
deck-name-too-long = o nome de um baralho tem no máximo { $most } caracteres
deck-name-unusable = o nome de um baralho não pode começar com - ou . nem conter barras ou caracteres de controle
deck-name-built-in = { $name } é o nome de um baralho do Parlour; escolha outro

## Exporting and printing

printout-cards = Cartões
printout-worksheet = Exercício
printout-test = Prova
card-size-small = Pequeno
card-size-medium = Médio
card-size-large = Grande
card-size-giant = Gigante
card-size-about =
    { $pairs ->
        [one] Cada cartão mede { $width } por { $height } mm, e cada folha tem { $pairs } par.
       *[other] Cada cartão mede { $width } por { $height } mm, e cada folha tem { $pairs } pares.
    }
emoji-credit = Imagens de emoji: Twemoji, CC BY 4.0
paper-advice = Escolha Imprimir no menu do navegador ou pressione Ctrl+P. Cabe em A4 e Carta, na escala de 100%.
paper-only-twins = o baralho { $deck } tem as mesmas palavras nos dois lados, então não há o que perguntar; imprima cartões
paper-no-words = o baralho { $deck } não tem palavras para escrever; dê nomes às imagens ou imprima um exercício
paper-too-many-sets = um baralho deste tamanho pode ser impresso em até { $most } conjuntos
questions-name = Nome
questions-date = Data
questions-score = Acertos (de { $pairs })
questions-key = Respostas: { $deck }
questions-match = Em cada quadrado, escreva a letra do par.
questions-write = Escreva o par de cada item.
questions-write-in = Escreva o par de cada item, em { LOWER($language) }.
questions-also-right = ou { $others }
questions-print =
    { $sets ->
        [one] abra no navegador e imprima; as respostas vêm no fim, em página separada
       *[other] abra no navegador e imprima; os { $sets } conjuntos têm ordens diferentes, e as respostas vêm no fim
    }
questions-unasked =
    { $pairs ->
        [one] { $pairs } par não tem palavras para escrever e ficou de fora
       *[other] { $pairs } pares não têm palavras para escrever e ficaram de fora
    }
cards-sheet = Recorte no tracejado. Folha { $sheet } de { $sheets }
cards-sheet-of-set = Recorte no tracejado. Conjunto { $set }, folha { $sheet } de { $sheets }
cards-both-sides = imprima frente e verso, virando pela borda longa, e recorte pela frente
cards-print =
    { $sheets ->
        [one] abra no navegador e imprima: { $sheets } folha A4 ou Carta
       *[other] abra no navegador e imprima: { $sheets } folhas A4 ou Carta
    }
written-as-labels =
    { $pairs ->
        [one] { $pairs } par tem imagens, sons ou cores, dos quais uma lista só guarda os nomes; exporte um zip para mantê-los
       *[other] { $pairs } pares têm imagens, sons ou cores, dos quais uma lista só guarda os nomes; exporte um zip para mantê-los
    }
written-without-languages = uma lista não guarda os idiomas dos lados; .xlsx e .zip guardam
written =
    { $pairs ->
        [one] { $pairs } par salvo em { $path }.
       *[other] { $pairs } pares salvos em { $path }.
    }
write-no-pairs = nenhum par pode ser salvo em { $path }
write-no-pairs-because = nenhum par pode ser salvo em { $path }: { $why }
write-own-source = este baralho é lido de { $path }, e salvar ali apagaria todo o resto; escolha outro nome
write-too-large = { $path } ficaria grande demais para abrir de novo: { $limit }

## Languages and topics

language-name =
    { $tag ->
        [af] Africâner
        [am] Amárico
        [ar] Árabe
        [be] Bielorrusso
        [bg] Búlgaro
        [bn] Bengali
        [bo] Tibetano
        [br] Bretão
        [bs] Bósnio
        [ca] Catalão
        [cs] Tcheco
        [cy] Galês
        [da] Dinamarquês
        [de] Alemão
        [el] Grego
        [en] Inglês
        [eo] Esperanto
        [es] Espanhol
        [et] Estoniano
        [eu] Basco
        [fa] Persa
        [fi] Finlandês
        [fil] Tagalo
        [fr] Francês
        [ga] Irlandês
        [gd] Gaélico
        [gl] Galego
        [gu] Guzerate
        [haw] Havaiano
        [he] Hebraico
        [hi] Híndi
        [hr] Croata
        [hu] Húngaro
        [hy] Armênio
        [id] Indonésio
        [is] Islandês
        [it] Italiano
        [ja] Japonês
        [ka] Georgiano
        [kk] Cazaque
        [km] Khmer
        [kn] Canarim
        [ko] Coreano
        [la] Latim
        [lo] Laosiano
        [lt] Lituano
        [lv] Letão
        [mi] Maori
        [mk] Macedônio
        [ml] Malaiala
        [mn] Mongol
        [mr] Marati
        [ms] Malaio
        [my] Birmanês
        [ne] Nepalês
        [nl] Holandês
        [nn] Nynorsk
        [no] Norueguês
        [pa] Panjabi
        [pl] Polonês
        [pt] Português
        [ro] Romeno
        [ru] Russo
        [sa] Sânscrito
        [si] Cingalês
        [sk] Eslovaco
        [sl] Esloveno
        [so] Somali
        [sq] Albanês
        [sr] Sérvio
        [sv] Sueco
        [sw] Suaíli
        [ta] Tâmil
        [te] Télugo
        [th] Tailandês
        [tr] Turco
        [uk] Ucraniano
        [ur] Urdu
        [uz] Uzbeque
        [vi] Vietnamita
        [yi] Iídiche
        [yo] Iorubá
        [yue] Cantonês
        [zh] Chinês
        [zh-Hant] Chinês tradicional
        [zu] Zulu
       *[other] { $tag }
    }
topic-title =
    { $name ->
        [animals] Animais
        [birds] Aves
        [sea] O mar
        [food] Comida
        [fruit] Frutas
        [vegetables] Legumes
        [clothes] Roupas
        [body] O corpo
        [health] Saúde
        [people] Pessoas
        [jobs] Profissões
        [home] Casa
        [school] Escola
        [town] Cidade
        [transport] Transportes
        [weather] Clima
        [nature] Natureza
        [sport] Esportes
        [music] Música
        [toys] Brinquedos
        [tools] Ferramentas
        [symbols] Símbolos
        [treasure] Tesouro
       *[other] { $name }
    }
vocabulary-unknown = não há palavras em { LOWER($name) }; há em { $tags }
vocabulary-awaited = as palavras estão sendo carregadas
sound-not-working = o som não está funcionando: { $cause }
sound-no-device = nenhum dispositivo foi encontrado
microphone-not-working = não é possível gravar: { $cause }
microphone-missing = nenhum microfone foi encontrado
voice-none = Não há voz para { LOWER($name) }, por isso as palavras não são faladas. Instale o pacote espeak-ng, que tem a maioria dos idiomas, e reinicie o Parlour.
voice-none-on-macos = Não há voz para { LOWER($name) }, por isso as palavras não são faladas. Adicione uma nos Ajustes do Sistema, em Acessibilidade e Conteúdo Falado, e reinicie o Parlour.
voice-none-on-windows = Não há voz para { LOWER($name) }, por isso as palavras não são faladas. Adicione uma nas Configurações, em Hora e idioma e Fala, e reinicie o Parlour.
voice-none-in-page = Este dispositivo não tem voz para { LOWER($name) }, por isso as palavras não são faladas. Adicione uma nas configurações de fala ou de idiomas e recarregue a página.
voice-none-in-espeak = Não há voz para { LOWER($name) } no eSpeak NG, por isso as palavras não são faladas. Você pode gravá-las no editor, na janela do Parlour.
voice-no-kanji = A voz para japonês não lê kanji, por isso só são faladas as palavras em kana ou com a pronúncia indicada.
voice-failed = A voz para { LOWER($name) } não funcionou, por isso as palavras não são faladas.

## Match, quiz and spell

match-title = Juntar
quiz-title = Quiz
spell-title = Escrever
learn-title = Aprender
match-about = junte os pares com todas as peças à vista
quiz-about = escolha o outro lado entre algumas opções
spell-about = digite o outro lado
match-score-heading = Segundos
match-seconds = { $seconds } segundos
match-category = { $deck }, { $pairs } pares
no-hint-exercise = aqui não há dicas; pule uma pergunta para ver a resposta
unranked-unscored = jogos desse tipo não têm recordes
gentle-encouragement = Tente outra.
gentle-praise = Muito bem!
exercise-not-a-move = uma jogada é pick NÚMERO, choose NÚMERO, answer TEXTO, skip ou overrule
exercise-refusal-match = aqui é para juntar pares, então a jogada é pick NÚMERO
exercise-refusal-quiz = isto é um quiz, então a jogada é choose NÚMERO ou skip
exercise-refusal-spell = esta palavra deve ser digitada, então a jogada é answer TEXTO ou skip
exercise-refusal-out-of-range = indique um número de 1 a { $most }
exercise-refusal-matched = essa peça já tem par
exercise-refusal-too-long = uma resposta pode ter no máximo { $most } caracteres
exercise-refusal-overrule = só é possível contestar uma resposta digitada que acabou de ser marcada como errada
exercise-refusal-not-asking = não há nenhuma pergunta agora
exercise-refusal-over = já acabou
exercise-setup-size = precisa ter pelo menos uma etapa e no máximo { $most } perguntas
exercise-setup-step = a etapa { $number } não corresponde às suas perguntas
exercise-no-words = o baralho { $deck } não tem palavras para digitar desse lado; peça o outro lado ou jogue um quiz
exercise-no-choices = o baralho { $deck } tem poucas respostas diferentes para escolher
exercise-pair = “{ $prompt }” é “{ $answer }”
exercise-right = Certo: { $pair }.
exercise-slip = Quase: { $pair }.
exercise-wrong = Não foi desta vez: { $pair }.
exercise-not-a-pair = Essas não formam par.
exercise-overruled = Agora conta como acerto.
exercise-finished = Acertos de primeira: { $right } de { $pairs }.
exercise-time = Levou { $time }.
exercise-none-missed = Nenhum erro.
exercise-missed =
    { $missed ->
        [0] Houve erro em { $missed } pares.
        [one] Houve erro em um par.
       *[other] Houve erro em { $missed } pares.
    }
exercise-headline = Concluído!
exercise-headline-perfect = Nenhum erro!
exercise-progress = { $deck }, { $done } de { $total }

## Learning

learn-headline = Por agora é tudo!
learn-headline-nothing = Nada a fazer hoje
learn-nothing = Hoje não há pares a rever nem pares novos.
learn-left-out =
    { $pairs ->
        [one] Um par fica fora do estudo, pois falta a ele um nome ou outra coisa que as peças devem mostrar.
       *[other] { $pairs } pares ficam fora do estudo, pois falta a eles um nome ou outra coisa que as peças devem mostrar.
    }
for-learner = { $what } para { $name }
focus-none-hard = ainda não houve erros no estudo destes pares, então nenhum é o mais difícil
focus-none-due = nenhum destes pares é para rever hoje
learner-unnamed = Eu
learner-too-long = um nome pode ter no máximo { $most } caracteres
not-a-time = escreva a hora como na RFC 3339, por exemplo 2027-01-04T12:00:00Z
cannot-read-answers = não foi possível ler as respostas em { $path }: { $cause }
cannot-record-answer = não foi possível registrar a resposta em { $path }: { $cause }
answers-passed-over = Algumas das suas respostas não podem ser lidas e foram ignoradas: { $why }. Restaurar um backup recupera as que estiverem nele.
answers-damaged = está danificado ({ $why }); mova-o para outro lugar e restaure um backup, se tiver
saving-answer-unkept = Seu progresso não está sendo guardado: { $why }. Haverá nova tentativa na próxima resposta.

## Backups

backup-decks =
    { $decks ->
        [0] { $decks } baralhos
        [one] { $decks } baralho
       *[other] { $decks } baralhos
    }
backup-answers =
    { $answers ->
        [0] { $answers } respostas
        [one] { $answers } resposta
       *[other] { $answers } respostas
    }
backup-scores =
    { $scores ->
        [0] { $scores } pontuações
        [one] { $scores } pontuação
       *[other] { $scores } pontuações
    }
backup-left-out = parte do baralho “{ $name }” ficou de fora: { $why }
backup-deck-left-out = um baralho ficou de fora: { $why }
backup-answers-left-out = algumas respostas ficaram de fora: { $why }
backup-not-for-a-page = Só é possível restaurá-lo na janela ou no terminal, pois { $limit }.
backup-partly-restored = O restante do backup já está aqui: { $contents }.
backup-too-large = não cabe tanto em um backup: { $limit }
backup-unrestored = não foi possível restaurar { $name }: { $why }
backup-not-one = não é um backup do Parlour
backup-lacks = falta { $name } nele
backup-written = Backup salvo em { $path }, com os ajustes: { $contents }.
backup-restored = Todo o conteúdo do backup já está aqui: { $contents }.
tally = Aprendidos: { $known }; em estudo: { $learning }; novos: { $new }.
outlook-none = Nada a rever.
outlook-today = Há { $due } a rever hoje.
outlook-tomorrow = Há { $due } a rever amanhã.
outlook-later = Há { $due } a rever daqui a { $days } dias.

## A class

shared-memory-title = Memória em grupo
stock-sampled = Em uma sala cabem { $taken } destes { $all } pares, por isso eles foram sorteados. Para definir quais, escolha uma lição ou algumas linhas.
sheet-exercise = acertou { $right } de { $pairs } na primeira tentativa
sheet-unfinished = acertou { $right } de { $asked } na primeira tentativa, com { $left } por fazer
sheet-empty = sem respostas
sheet-shared = encontrou { $found } de { $pairs } pares
sheet-memory =
    { $guesses ->
        [0] encontrou { $found } de { $pairs } pares em { $guesses } tentativas
        [one] encontrou { $found } de { $pairs } pares em { $guesses } tentativa
       *[other] encontrou { $found } de { $pairs } pares em { $guesses } tentativas
    }
room-file-newer = { $path } foi gravado por uma versão mais recente do Parlour
room-journal-damaged = A linha { $number } de { $path } está danificada, por isso a sala ficou como estava antes dela.
room-name-too-long = um nome pode ter no máximo { $most } caracteres

## Results on a screen. A room's page fills in these arguments itself, so they have no plural forms.

teacher-missed = Com mais erros
teacher-missed-by = erraram: { $missed } de { $asked }
teacher-results = Resultados
teacher-results-detail = Estes são os resultados de cada aluno, só para você. Desligue o projetor antes de mostrá-los.
teacher-results-show = Mostrar
teacher-results-none = Ninguém jogou ainda.
teacher-round = Jogo { $number }: { $game }
teacher-results-missed = Errou: { $pairs }
teacher-results-file = resultados-{ $code }
results-attempt = Tentativa { $number }: { $game }

## Results and progress in a spreadsheet

spreadsheet-save-workbook = Salvar para Excel
spreadsheet-save-csv = Salvar em CSV
column-name = Nome
column-round = Nº do jogo
column-activity = Jogo
column-pairs = Pares
column-finished = Terminou
column-answered = Pares respondidos
column-right-first-time = Acertos de primeira
column-right = Respostas certas
column-slips = Dessas, quase certas
column-wrong = Respostas erradas
column-found = Pares encontrados
column-guesses = Tentativas
column-missed-pairs = Pares errados
column-deck = Baralho
column-lesson = Lição
column-ask = Lado mostrado
column-stage = Estado
column-due = Rever em
column-stability = Lembrado por (dias)
column-difficulty = Dificuldade (1–10)
column-reviews = Dias de prática
column-misses = Dias com erro
column-mistaken-for = Confundido com
stage-learning = Em estudo
stage-known = Aprendido
progress-heading = Progresso
first-side = Primeiro lado
second-side = Segundo lado
yes = Sim
no = Não

## Homework

homework-of-all =
    { $pairs ->
        [one] A tarefa é “{ $title }”: { $game }, com um par.
       *[other] A tarefa é “{ $title }”: { $game }, com todos os { $pairs } pares.
    }
homework-of-some = A tarefa é “{ $title }”: { $game }. Cada aluno recebe { $pairs } dos { $all } pares, por sorteio.
homework-page-advice = Abre no navegador de um computador, sem internet. Não abre na prévia de um e-mail, no iPhone, no iPad nem em alguns outros celulares: nesses casos, envie um link.
homework-scorm-advice = Envie ao Moodle ou a uma plataforma semelhante como pacote SCORM. As pontuações vão para o livro de notas.
homework-large = Com { $megabytes } MB, é grande demais para a maioria dos e-mails; use um pen drive ou uma pasta compartilhada.
homework-page-damaged = a página das tarefas está danificada; compile ou instale o Parlour de novo
preview-cannot-open = Esta tarefa não abre aqui
preview-needs-a-browser = Ela precisa de um navegador, e a prévia de um e-mail ou de um chat não serve.
preview-on-a-computer = No computador, salve este arquivo e abra-o no Chrome, Edge, Firefox ou Safari.
preview-on-a-phone = No celular ou no tablet, peça um link ao seu professor.
homework-damaged = esta tarefa foi cortada ou alterada no caminho; peça-a de novo
homework-newer = esta tarefa foi criada por uma versão do Parlour mais recente do que esta página
link-not-a-page = indique o endereço completo da página do Parlour, como https://school.example/parlour/
link-local = Só este computador acessa esse endereço, por isso o link não vai funcionar para os alunos.
link-needs-a-voice = Um link não leva gravações, por isso o dispositivo do aluno precisa ter uma voz para estas palavras.
link-has-files = fotos e sons não cabem em um link; envie um arquivo
link-too-long = este link teria { $length } caracteres, e o limite é { $most }; envie um arquivo ou escolha menos pares
hand-in-none =
    { $files ->
        [one] Nenhum resultado foi encontrado em { $names }.
       *[other] Nenhum resultado foi encontrado em { $files } arquivos: { $names }.
    }
hand-in-damaged =
    { $codes ->
        [one] O código em { $name } foi cortado ou alterado; peça-o de novo.
       *[other] Dos { $codes } códigos em { $name }, estes foram cortados ou alterados: { $numbers }. Peça-os de novo.
    }
hand-in-unsearched = Não foi possível procurar em { $name }: { $why }.
hand-in-is-homework = { $name } é a própria tarefa. O resultado é o arquivo ou o código que o aluno recebe ao terminá-la.
hand-in-newer = Um resultado em { $name } é de uma versão mais recente do Parlour.
hand-in-lost = O resultado que o Parlour guardou como { $name } está danificado; recolha-o de novo.
hand-ins-new =
    { $count ->
        [0] Nenhum resultado novo.
        [one] Um resultado foi recolhido.
       *[other] { $count } resultados foram recolhidos.
    }
hand-ins-repeated =
    { $count ->
        [0] { $count } já tinham sido entregues e contam uma só vez.
        [one] Um já tinha sido entregue e conta uma só vez.
       *[other] { $count } já tinham sido entregues e contam uma só vez.
    }
