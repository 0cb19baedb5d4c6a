### Portuguese, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Controls

number-range = de { $least } a { $most }
number-fewer = Diminuir: { LOWER($what) }
number-field = { $what }, { $range }
number-more = Aumentar: { LOWER($what) }
please-wait = Aguarde…
progress =
    { $total ->
        [0] { $done } de { $total } pares
        [one] { $done } de { $total } par
       *[other] { $done } de { $total } pares
    }
switch-off = Não
switch-on = Sim

## Home, scores, settings and credits

credits-release = Parlour { $version }
credits-licence = Software livre sob a licença MIT ou a Licença Apache 2.0, à sua escolha. As cartas, os versos, os ícones e os sons são do próprio Parlour.
credits-pictures = Imagens
credits-pictures-detail = As imagens dos baralhos incluídos e dos temas são do Twemoji (github.com/jdecked/twemoji), © Twitter, Inc. e outros colaboradores. São usadas sem alterações, sob a licença Creative Commons Atribuição 4.0 (creativecommons.org/licenses/by/4.0).
credits-words = Palavras
credits-words-detail = As palavras dos temas são os nomes dos emojis no CLDR (cldr.unicode.org), © Unicode, Inc., sob a Unicode License v3 (unicode.org/license.txt). Algumas foram encurtadas ou substituídas por palavras geradas por um modelo de IA.
credits-type = Fonte
credits-type-detail = Noto Sans, © Google Inc., sob a SIL Open Font License 1.1 (openfontlicense.org).
credits-software = Software
credits-software-detail = Feito com egui, cosmic-text, resvg, calamine, miniaudio, Symphonia, FSRS e SQLite, entre outros.
credits = Créditos
help-title = Como jogar: { $game }
help-close = Entendi
home-tagline = Pequenos jogos clássicos, bem feitos
parlour = Parlour
high-scores = Recordes
scores-unreadable = Não é possível mostrar os recordes
scores-none = Ainda não há recordes
scores-none-detail = Termine um jogo individual para marcar um. Cada baralho e tamanho tem seus cinco melhores.
scores-empty = Ainda não há pontuações.
scores-name = Nome
scores-date = Data
scores-rank = { $rank }º
scores-row = { $rank } { $name }, { $score } { LOWER($heading) }, { $date }
scores-row-this-game = { $row }, este jogo
start = Começar
settings-done = Pronto
settings-language = Idioma
settings-language-system = Automático
settings-theme-system = Automático
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-theme = Tema
settings-text-normal = Normal
settings-text-large = Grande
settings-text-largest = Enorme
settings-text = Texto, se couber
settings-sound-on = Sim
settings-sound-off = Não
settings-sound = Som
settings-motion-full = Normal
settings-motion-reduced = Reduzida
settings-motion = Animação
settings-in-memory = No Jogo da Memória
settings-misses-click = No próximo clique
settings-misses-timer = Após um instante
settings-misses = Ao errar, desvirar
settings-found-keep = Ficam na mesa
settings-found-remove = Saem da mesa
settings-found = Pares feitos
unfinished = Jogos em andamento
unfinished-show-more = Ver mais
discard-detail = Isto será apagado para sempre: { $name }.
discard-no = Manter
discard-yes = Descartar
discard-question = Descartar este jogo?
unfinished-name = { $game }, { $progress }
unfinished-last-played = { $game }, última vez: { $when }
unfinished-damaged = Não é possível abrir { $file }
unfinished-continue = Continuar
unfinished-continue-named = Continuar { $name }
unfinished-discard = Descartar
unfinished-discard-named = Descartar { $name }
home-due =
    { $words ->
        [one] { $words } palavra a rever
       *[other] { $words } palavras a rever
    }
home-due-for =
    { $words ->
        [one] { $name } tem { $words } palavra a rever
       *[other] { $name } tem { $words } palavras a rever
    }
home-due-deck = Rever { $deck }

## Any game

seats-players = Jogadores
seats-person = Pessoa
seats-add-a-person = Incluir pessoa
seats-computer = Computador
seats-add-a-computer = Incluir computador
seats-name-of = Nome do jogador { $number }
seats-name-if-you-like = Nome, se quiser
seats-computer-in = Computador no lugar { $number }
seats-remove = Remover o jogador { $number }
hint-detail = Um jogo com dicas não conta para os recordes.
play-on = Continuar
hint-yes = Ver a dica
hint-question = Quer uma dica?
leave-game-detail = Não foi possível salvá-lo, e as últimas jogadas serão perdidas.
leave-game-yes = Sair
leave-game-question = Sair deste jogo?
result = Resultado
review = Análise
game-no-sound = Sem som
game-hint = Dica
how-to-play = Como jogar
settings = Ajustes
game-silent-tiles = As peças de som mostram seus nomes.
result-play-again = Jogar de novo
result-change-game = Mudar o jogo
home = Início
result-reviewing = Analisando o jogo…
result-your-name = Seu nome
result-name-field = Nome para o recorde
result-name-offered = { $name }, se você não digitar outro
result-play-missed = Rever os erros
result-play-memory = Jogar Memória
result-deck = Ver baralho
set-up-deck-page = Estudar o baralho
gentle-play = Jogo tranquilo
gentle-about = Para crianças pequenas ou pessoas com demência: poucos pares, bem grandes, e sem como perder. O Parlour abrirá neste jogo até você desativar esta opção.

## Memory

memory-help-tiles = Toda peça tem um par: uma peça igual ou a sua resposta. Clique em duas peças para virá-las.
memory-help-turns = Se formarem par, são suas, e você joga de novo. Se não, lembre-se de onde estão: elas desviram quando você continua.
memory-help-winning = No jogo individual, encontre todos os pares com o mínimo de tentativas. Em grupo, vence quem encontrar mais pares.
memory-help-halves = Em um tabuleiro em metades, vire uma pergunta e uma resposta.
memory-help-sounds = Clique outra vez em uma peça de som para ouvi-la de novo. Isso não custa nada.
memory-help-keys = As setas escolhem uma peça, e Enter ou Espaço a vira. Esc salva e volta ao início.
memory-heard-turn-passes = As peças foram desviradas. Agora joga: { $name }.
memory-heard-turned-back = As peças foram desviradas.
memory-set-up-board =
    { $pairs ->
        [one] { $pairs } par ({ $size })
       *[other] { $pairs } pares ({ $size })
    }
memory-set-up-summary =
    { $players ->
        [one] { $deck }, { $board }, { $players } jogador
       *[other] { $deck }, { $board }, { $players } jogadores
    }
memory-deck-loading = o baralho ainda está sendo lido
memory-board = Tabuleiro
memory-pairs = Pares
memory-grid = Grade
memory-size-by = Medir por
memory-rows = Linhas
memory-columns = Colunas
memory-sides = Lados
part-heading = Parte do baralho
part-lessons = Lições
part-all-lessons = Todas as lições
part-lesson =
    { $pairs ->
        [0] { $name } ({ $pairs } pares)
        [one] { $name } ({ $pairs } par)
       *[other] { $name } ({ $pairs } pares)
    }
part-rows = Linhas
part-all-rows = Todas
part-some-rows = Algumas
part-from = Da linha
part-span = De “{ $first }” até “{ $last }”
part-to = Até a linha
memory-mixed = Misturados
memory-in-halves = Em metades
memory-a-sound = um som
memory-tiles = Peças
memory-language = Aprender um idioma
memory-no-language = Nenhum
memory-topic = { $topic } em { LOWER($language) }
memory-own-deck-about =
    { $pairs ->
        [0] um baralho seu, com { $pairs } pares
        [one] um baralho seu, com { $pairs } par
       *[other] um baralho seu, com { $pairs } pares
    }
memory-deck-about = { $deck }: { $about }.
memory-tile-matched = par encontrado
memory-tile-missed = não forma par
memory-tile-partner = o par
memory-tile-shown-before = já vista
memory-tile-state = { $face }, { $state }
memory-board-for-practice = { $deck }, { $size }, para treinar
memory-board-in-play = { $deck }, { $size }
memory-your-turn = Sua vez
memory-whose-turn = Vez de { $name }
memory-next-up = A seguir: { $name }
memory-all-found = Achou todos!
memory-last-pair = Esse era o último par.
memory-not-a-pair = Não é um par
memory-remember-where-they-are = Lembre-se de onde estão.
memory-is-choosing = está escolhendo…
memory-now-find-its-partner = Agora encontre o par.
memory-now-find-its-question = Agora encontre a pergunta.
memory-now-find-its-answer = Agora encontre a resposta.
memory-turn-over-a-tile = Vire uma peça.
memory-turn-back = Desvirar
memory-previous = Anterior
memory-next = Próxima
memory-next-slip = Próx. deslize
memory-guess-slip = Tentativa { $guess } de { $guesses }: deslize
memory-guess-pair = Tentativa { $guess } de { $guesses }: par
memory-guess-miss = Tentativa { $guess } de { $guesses }: erro
memory-turned-not = { $name } virou { $first } e depois { $second }, em vez de { $partner } na { $position }.
memory-turned = { $name } virou { $first } e depois { $second }.
memory-slips-label = Deslizes
memory-perfect-recall = Com memória perfeita, a média é de { $guesses } tentativas.
memory-dim-tiles = As peças esmaecidas já tinham aparecido.
memory-practise-missed = Treinar os pares com mais erros
memory-missed-most = Com mais erros
memory-practise-these = Treinar estes
memory-tile = Linha { $row }, coluna { $column }: { $state }
memory-tile-gone = retirada
memory-tile-down = virada para baixo
memory-tile-of-half-down = { $tile }, virada para baixo
gentle-help-match = Toque em duas peças que combinam, ou arraste uma sobre a outra. Não há pressa.
gentle-help-memory = Toque em uma peça para virá-la e depois procure a que combina com ela. Não há pressa.
memory-set-up-gentle = um jogo tranquilo com { $deck }

## Blackjack

blackjack-set-up-ranked = Conta para os recordes.
blackjack-set-up-unranked = Não conta para os recordes: { $why }.
blackjack-set-up-summary =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }, começando com { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }.
blackjack-game = Jogo
blackjack-rounds = Rodadas
blackjack-chips-label = Fichas
blackjack-table-rules = Regras da mesa
blackjack-correct-me = Corrigir jogadas
blackjack-at-once = Na hora
blackjack-decks = Baralhos
blackjack-blackjack-pays = Blackjack paga
blackjack-dealer-on-soft-17 = Banca com soft 17
blackjack-stands = Para
blackjack-hits = Pede
blackjack-most-split-hands = Mãos ao dividir
blackjack-surrender-label = Desistência
blackjack-no = Não
blackjack-allowed = Permitida
blackjack-cut-card = No corte
blackjack-each-round = Cada rodada
blackjack-shuffle = Embaralhar
blackjack-reset-table = Voltar à mesa padrão
blackjack-place-your-bets = Façam suas apostas.
blackjack-ask-insurance = A banca mostra um ás. Quer seguro?
blackjack-next-round = A seguir: rodada { $round } de { $rounds }
blackjack-round = Rodada { $round } de { $rounds }
blackjack-rules = { CAPITAL($rules) }. Apostas de { $least } a { $most }.
blackjack-in-the-shoe =
    { $cards ->
        [0] { $cards } cartas no monte
        [one] { $cards } carta no monte
       *[other] { $cards } cartas no monte
    }
blackjack-dealer = Banca
blackjack-dealer-hiding = Banca: { $cards }, e uma carta virada para baixo. { $total }
blackjack-dealer-in-words = Banca: { $cards }. { $total }
blackjack-stake = aposta: { $stake }
blackjack-worth-best = melhor: { $value } em média
blackjack-worth = { $value } em média
blackjack-clear = Limpar
blackjack-clear-the-bet = Limpar a aposta
blackjack-bet-add-chips = Clique nas fichas para apostar
blackjack-bet-is-largest = Essa é a sua aposta máxima
blackjack-bet-for = Para { $name }
blackjack-bet-and-deal = E dar as cartas
blackjack-add-chip = Somar { $value } à aposta
blackjack-help-aim = Chegue mais perto de 21 do que a banca, sem passar.
blackjack-help-counting = J, Q e K valem 10. O ás vale 11, e então o total se chama “soft”, ou 1, se 11 for demais. Os outros totais são “hard”.
blackjack-help-playing = Clique nas fichas para apostar. Depois, escolha Pedir para receber uma carta ou Parar para ficar como está. Cada botão diz o que faz. A banca joga por último e tira cartas até chegar a 17.
blackjack-help-winning = Uma vitória paga o que você apostou. Um blackjack, 21 nas duas primeiras cartas, paga mais. Termine com o máximo de fichas que puder.
blackjack-help-hints = O botão Dica mostra quanto vale cada decisão, considerando só a sua mão e a carta da banca. Um jogo com dicas ou correções não conta para os recordes. Tabela mostra a estratégia básica, e Treinar a ensina.
blackjack-help-keys = Enter faz a aposta, e Tab leva às fichas. A letra em cada botão é o atalho dele. Esc salva e volta ao início.
blackjack-heard-bet = { $name } apostou { $stake }.
blackjack-heard-dealt = { $name } recebeu { $card }.
blackjack-heard-upcard = A banca mostra { $card }.
blackjack-heard-to-play = { $name } joga agora, com { $total }.
blackjack-heard-worth = { $choice }: { $value } em média.
blackjack-heard-best = A melhor decisão é { $choice }.
blackjack-dealing = Dando as cartas…
blackjack-choosing = { $name } está escolhendo…
blackjack-dealers-turn = Vez da banca…
blackjack-last-round = Essa foi a última rodada.
blackjack-the-card = { $card }
blackjack-bust = Estourou { $total }
blackjack-plot-key = Fichas por rodada. Tracejado: sem a sorte. Pontos: erros.
blackjack-plot-point = Após a rodada { $round }: { $chips }, ou { $luckless } sem a sorte.
blackjack-plot-in-words = Gráfico de fichas por rodada: de { $first } a { $last }, com mínimo de { $lowest } e máximo de { $highest }
blackjack-player = Jogador
blackjack-mistake = Rodada { $round }: escolheu { $chose }, o melhor era { $best }
blackjack-mistake-in-words = { $hand }. { $choice }. Custou { $chips }
blackjack-insurance = Seguro { $result }
blackjack-insurance-short = Seg. { $figures }
named-value = { $what }: { $value }
done = Pronto
menu-ticked = { $label }, opção escolhida
seat-to-play = { $name }: { $score }, tem a vez
blackjack-given-up = Desistiu
blackjack-to-play = Tem a vez
blackjack-hand-in-words = { $name }, mão { $number }: { $state }
blackjack-between-facts = { ". " }
blackjack-sitting-out = De fora

## Blackjack's chart, and the drill

chart = Tabela
chart-title = Estratégia básica
chart-title-for = Estratégia básica: { $name }
chart-hands = Mãos
chart-hard = Hard
chart-soft = Soft
chart-pairs = Pares
chart-key = Sua mão fica à esquerda, e a carta da banca, no alto. H é pedir; S, parar; D, dobrar; P, dividir. A letra minúscula diz o que fazer se não for possível.
chart-key-with-surrender = Sua mão fica à esquerda, e a carta da banca, no alto. H é pedir; S, parar; D, dobrar; P, dividir; R, desistir. A letra minúscula diz o que fazer se não for possível.
chart-figures = O número é a porcentagem de acertos nas suas últimas { $answers } respostas de treino.
chart-or-else = { $best } ou, se não puder, { $otherwise }
chart-cell = { $cell }: { $play }. Acertos: { $right } de { $asked }.
chart-cell-new = { $cell }: { $play }. Ainda sem treino.
drill-start = Treinar
drill-choices = Treino
drill-choices-about = Em Treinar, você recebe mãos desta mesa, sem apostas, e cada jogada errada é corrigida.
drill-hands = Mãos
drill-so-far = Acertos: { $right }
drill-question = Qual é a jogada?
drill-hand-in-words = Você tem { $cards }: { $total }.
drill-next = Próxima mão
drill-finish = Concluir
drill-more = Treinar mais
drill-to-remember = Para lembrar
drill-missed = As mãos que você errou
drill-mistake = { $hand }: { $answer }, e não { $chose }, que custa { $cost }.
drill-help-aim = A estratégia básica é a melhor jogada para cada total contra cada carta da banca. Diga o que ela manda fazer com cada mão. Não há apostas.
drill-help-leaning = Cada jogada errada é corrigida, com uma regra para lembrar. O próximo treino insiste no que você errou ou ainda não viu, e a Tabela mostra seu progresso.
drill-help-keys = A letra em cada botão é o atalho dele, e Enter continua após uma correção. Esc volta ao início; todas as respostas ficam guardadas.

## Mazes

maze-play-level = Jogar { $level }
maze-next-level = Próximo nível
maze-of-the-day = Labirinto do dia
maze-levels = Ver níveis
maze-not-cleared = não concluído
maze-daily-about = Um novo a cada dia, igual para todos
maze-daily-cleared = Concluído em { $steps }
maze-go = ir { $way }
maze-undo = Desfazer
maze-retry = Repetir
maze-swipe = Deslize o dedo ou toque na próxima casa.
maze-use-arrows = Use as setas ou clique na próxima casa.
maze-frozen =
    { $steps ->
        [one] Fantasmas congelados por mais { $steps } passo.
       *[other] Fantasmas congelados por mais { $steps } passos.
    }
maze-hint-detail = Com uma dica, as estrelas deste jogo não ficam guardadas, mesmo se você usar Repetir. Para ganhá-las, comece o nível de novo pelo mapa.
maze-step-back = Passo anterior
maze-step-on = Próximo passo
maze-step-of = Passo { $steps } de { $last }
maze-heard-here = O Pac-Man está na { $here }, e pode ir { $ways }.
maze-heard-ghost = O { $ghost } está na { $position }, e vai { $way }.
maze-heard-still = O { $ghost } está na { $position }, e vai ficar parado.
maze-in-words = O labirinto é de { $size }. Biscoitos: { $cookies }. Pastilhas mágicas: { $pellets }.
maze-help-aim = Coma todos os biscoitos. Não há relógio: nada se move até você se mover.
maze-help-ghosts = Os fantasmas dão um passo a cada passo seu, e a casa para onde cada um vai fica marcada. Eles pegam você se entrar nessa casa, der de cara com um deles ou esbarrar em um que está parado.
maze-help-escapes = Uma abertura na borda é um túnel para o outro lado, em que os fantasmas nunca entram. Uma pastilha mágica os congela por { $steps } passos, e os que você devorar nesse tempo desaparecem.
maze-help-par = A meta é o mínimo de passos para concluir o labirinto, e vale três estrelas. Um passo desfeito não conta.
maze-help-keys = Cada seta dá um passo. U ou Backspace desfaz um, e R recomeça. Esc salva e volta ao mapa.

## Pac-Man

pacman-set-up-summary =
    { $cookies ->
        [one] { $size }, com { $cookies } biscoito
       *[other] { $size }, com { $cookies } biscoitos
    }
pacman-grid = Grade
pacman-small = Pequena
pacman-usual = Normal
pacman-large = Grande
pacman-size = Tamanho
pacman-rows = Linhas
pacman-columns = Colunas
pacman-density = Biscoitos, em %
pacman-help-aim = Coma todos os biscoitos com o mínimo de comandos. Ninguém persegue você, então pense na rota com calma.
pacman-help-commands = Há três comandos: virar à esquerda, virar à direita e avançar uma casa. Todos contam, até mesmo avançar contra a borda.
pacman-help-par = A meta é o mínimo de comandos para limpar a grade. O botão Dica mostra o próximo passo, mas um jogo com dicas não conta para os recordes.
pacman-help-keys = L vira à esquerda, R à direita, e M ou Espaço avança. Uma seta vira o Pac-Man para aquele lado e avança, o que custa um, dois ou três comandos. Esc salva e volta ao início.
pacman-heard-turn = Virado { $facing }.
pacman-heard-move = Avançou para a { $position }.
pacman-no-cookies = nenhum
pacman-grid-in-words = A grade é de { $size }. O Pac-Man está na { $here }, virado { $facing }. Biscoitos mais próximos: { $nearest }.
pacman-left = Esq.
pacman-right = Dir.
pacman-turn-left = À esquerda
pacman-turn-right = À direita
pacman-move = Avançar
pacman-tap-to-move = Ou toque na próxima casa. Virar conta como comando.
pacman-use-arrows = Ou use as setas, ou clique na próxima casa
pacman-cookies = Biscoitos
pacman-moves = Avanços
pacman-per-cookie = Por biscoito
pacman-your-commands = Seus comandos
pacman-yours = Sua rota
pacman-route = Rota
pacman-every-turn-counts = Virar também conta como comando.
pacman-route-in-words = A rota: { $route }

## Decks

editor-clash =
    { $count ->
        [one] Nunca sai junto com o par { $others }, pois um lado de um pode ser confundido com o de outro.
       *[other] Nunca sai junto com os pares { $others }, pois um lado de um pode ser confundido com o de outro.
    }
editor-clashes =
    { $pairs ->
        [one] { $pairs } par, dos quais { $clashing } têm um lado igual ao de outro
       *[other] { $pairs } pares, dos quais { $clashing } têm um lado igual ao de outro
    }
drop-hint = Solte aqui
editor-edit-the-deck = Editar o baralho
editor-new-deck = Novo baralho
decks = Baralhos
editor-add-a-pair = Novo par
editor-save = Salvar
deck-name-field = Nome do baralho
deck-name-label = Nome
editor-name-hint = Ex.: Semana 3
editor-remove = Remover
editor-remove-this-pair = Remover este par
editor-twin = Lados iguais
editor-twin-named = Lados iguais: copiar o primeiro lado para o segundo
editor-pair = Par { $number }
editor-hint = Enter passa ao próximo lado. Aqui você pode colar uma lista e soltar imagens e sons.
editor-search = Buscar
editor-all = Todos
editor-to-mend = A corrigir
editor-nothing-found = Nenhum par encontrado
editor-unmended = Não foi possível ler esta linha como um par. Corrija-a, ou ela ficará fora do baralho.
editor-lesson = Lição
editor-lesson-field = Lição deste par
editor-lesson-hint = Nenhuma
editor-unusable-file = Não é possível usar { $file }: { $why }.
leave-editor-detail = Suas alterações não foram salvas.
leave-editor-no = Voltar a editar
leave-editor-yes = Descartar
leave-editor-question = Sair sem salvar?
your-decks = Seus baralhos
decks-unsaved = Ainda não salvo
decks-make = Crie seu próprio baralho
decks-removed = Baralhos removidos
decks-loading = Procurando…
decks-none = Você ainda não tem nenhum.
decks-removed-about = Um baralho removido pode ser restaurado { $until }.
decks-restore-named = Restaurar { $name }
decks-restore = Restaurar
decks-tidy-up = Limpar
decks-open-a-file = Abrir arquivo
decks-open-a-folder = Abrir pasta
paste-a-list = Colar lista
decks-type-one-in = Digitar
decks-unnamed = Um novo baralho
decks-go-on-named = Continuar editando { $name }
decks-go-on = Retomar
deck-play = Jogar
deck-play-named = Jogar { $name }
deck-edit = Editar
deck-edit-named = Editar { $name }
deck-share = Enviar
deck-share-named = Enviar { $name }
deck-print = Imprimir
deck-print-named = Imprimir { $name }
deck-export = Exportar
deck-export-named = Exportar { $name }
deck-remove-named = Remover { $name }
deck-preview-named = Ver ou guardar { $name }
deck-unkept =
    { $pairs ->
        [0] { $pairs } pares; aberto, mas não guardado
        [one] { $pairs } par; aberto, mas não guardado
       *[other] { $pairs } pares; aberto, mas não guardado
    }
side-kind-text = Texto
side-kind-picture = Imagem
side-kind-sound = Som
side-with-picture = Ambos
side-only-picture = Imagem
side-only-sound = Som
side-more = Mais
side-choose = Escolher…
side-crop = Recortar…
side-reading = Pronúncia
side-reading-hint = como kana ou pinyin
crop-title = Parte a mostrar
crop-size = Tamanho
crop-frame = A moldura sobre a imagem; use as setas para movê-la
crop-automatic = Automático
crop-whole = Inteira
crop-unreadable = Não é possível ler esta imagem.
record = Gravar
record-waiting = Aguardando o microfone.
record-listening = Fale agora. Você tem até { $most } segundos.
record-level = Volume
record-stop = Parar
record-made = Gravado, sem o silêncio do começo e do fim.
record-silence = Não se ouviu nada. Verifique se o microfone está ligado e se o Parlour tem permissão para usá-lo.
record-play = Ouvir
record-again = De novo
record-use = Usar
languages = Idiomas
languages-about = Cada lado é falado no seu idioma quando a peça é virada.
languages-side = { $side } ({ $example })
languages-unknown = Escolher…
languages-unspoken = Sem voz
languages-choose = Escolher
notice-languages = Para ouvir estas palavras, escolha os idiomas.
additions = Vozes e imagens
add-pictures = Incluir imagens
add-pictures-no = Não
add-pictures-yes = Sim
pictures-none = Nenhuma outra palavra daqui tem imagem. Só as coisas do dia a dia têm, e, se o idioma não for o inglês, é preciso escolhê-lo antes.
pictures-found =
    { $pictures ->
        [0] { $pictures } palavras têm imagem.
        [one] Uma palavra tem imagem.
       *[other] { $pictures } palavras têm imagem.
    }
pictures-added =
    { $pictures ->
        [0] { $pictures } imagens foram incluídas. Use Desfazer para tirá-las.
        [one] Uma imagem foi incluída. Use Desfazer para tirá-la.
       *[other] { $pictures } imagens foram incluídas. Use Desfazer para tirá-las.
    }
sides-heading = O que as peças mostram
sides-as-in-the-deck = Como no baralho
side-shows = Peça mostra
side-hear = Ouvir o { LOWER($side) }
side-label-hint = Como se chama
side-kind = { $side }: { LOWER($kind) }
pair-row-clashing = { $row }, tem um lado igual ao de outro
pair-row-unmended = { $row }, fica de fora até ser corrigido
pair-row-picture = imagem { $label }
pair-row-sound = som { $label }
pair-row-reading = { $label } ({ $reading })
pair-row-with-picture = { $name } com imagem
pair-row-with-sound = { $name } com som
pair-row-empty = vazio
pair-row = Par { $number }: { $first } e { $second }
preview-read-as = Lido como { $kind }
preview = Prévia
preview-tab-pairs = Pares ({ $pairs })
preview-tab-notes = A conferir ({ $rows })
preview-show = Mostrar
preview-keep = Guardar
preview-too-few = { $summary }; um tabuleiro precisa de dois pares diferentes
doubts-heading = Está certo?
likely-reading = Leitura { $number }, { $summary }: { $pairs }
likely-pair = { $first } com { $second }
replace-yes = Substituir
replace-detail = Você já tem um baralho chamado { $name }. Ele seria perdido para sempre.
replace-no = Escolher outro nome
replace-question = Substituir esse baralho?
changed-detail = O baralho { $name } foi alterado em outra janela ou aba desde que você começou. Se o substituir, essas alterações serão perdidas.
changed-keep-both = Manter ambos
cancel = Cancelar
changed-title = Este baralho mudou
tidy-no = Manter tudo
tidy-yes = Apagar
tidy-question = Fazer a limpeza?
remove-detail = Você pode restaurar { $name } { $until }. Os jogos salvos mantêm suas peças.
remove-no = Manter
remove-yes = Remover
remove-question = Remover este baralho?
export-workbook = Planilha
export-workbook-about = Para o Excel, só com as palavras
export-package = Zip para enviar
export-package-about = Com as imagens e os sons
export-list = Lista simples
export-list-about = CSV, para outros programas
export-title = Exportar o baralho como
reading-header-row = Cabeçalho
reading-sheet = Aba
reading-every-sheet = Todas as abas
reading-hidden = Células ocultas
reading-bullets = Marcadores
reading-cells-are-html = Células em HTML
reading-column-empty = { $number }: vazia
reading-column = { $number }: { $title }
reading-separator = Separador
reading-rows-end-at = Fim de linha
separator-none = Nenhum
separator-dash = Traço
separator-tabs = Tabulações
separator-spaces = Vários espaços
separator-dots = Pontilhado
separator-brackets = Entre parênteses
separator-script = Mudança de alfabeto
separator-labels = Rótulos, como Q: e A:
separator-headings = Títulos
separator-paragraphs = Um parágrafo por par
separator-lines = Linhas alternadas
separator-tab = Tab
separator-comma = Vírgula
separator-semicolon = Ponto e vírgula
separator-pipe = Barra vertical
separator-colon = Dois-pontos
separator-space = Espaço
separator-line-break = Quebra de linha
separator-blank-line = Linha em branco
encoding-unicode = Unicode
encoding-western = Europa Ocidental
encoding-central = Europa Central
encoding-cyrillic = Cirílico
encoding-greek = Grego
encoding-turkish = Turco
encoding-hebrew = Hebraico
encoding-arabic = Árabe
encoding-mac = Mac antigo
encoding-japanese = Japonês
encoding-simplified = Chinês simplificado
encoding-traditional = Chinês tradicional
encoding-korean = Coreano
encoding-named = { $script } ({ $name })
reading-encoding = Codificação
backup = Backup
backup-make = Fazer backup
backup-restore = Restaurar backup

## Notices and tasks

notice-nothing-to-paste = Não há texto para colar. Copie primeiro uma lista, com um par por linha.
notice-busy = O Parlour ainda está ocupado. Tente de novo daqui a pouco.
task-reading = Lendo o baralho
pasted-text = texto colado
brief = { $name }: { $summary }.
task-charting = Calculando a tabela
task-dealing = Distribuindo
task-keeping = Guardando o baralho
task-storing = Armazenando o baralho
notice-kept =
    { $pairs ->
        [one] Baralho { $name } guardado, com { $pairs } par.
       *[other] Baralho { $name } guardado, com { $pairs } pares.
    }
notice-pasted = A lista colada tinha { $summary }.
notice-unstored = Não foi possível armazenar o baralho { $name }, que só fica aqui até a página ser fechada: { $why }. Exporte-o.
task-exporting = Exportando o baralho
task-removing = Removendo o baralho
notice-removed = Baralho { $name } removido.
task-restoring = Restaurando o baralho
notice-restored = Baralho { $name } restaurado.
notice-not-removed = { $name } não está mais entre os baralhos removidos.
notice-name-taken = Agora há outro baralho chamado { $name }. Mude o nome dele primeiro.
task-finding-clutter = Procurando o que pode ser apagado
task-tidying = Limpando
language-unusable = O Parlour não pode ser exibido em { LOWER($name) }: { $why }.
language-no-font = este computador não tem uma fonte para esse idioma. Instale uma, como a Noto Sans, e abra o Parlour de novo
settings-unread = Os ajustes padrão estão em uso, e as alterações não serão guardadas: { $why }.
settings-unkept = Seus ajustes não estão sendo guardados: { $why }.
deck-preview = Ver ou guardar
undo = Desfazer
full-stop = { $phrase }.
notice-left-out =
    { $pairs ->
        [one] { $pairs } par ficou de fora. { $reasons }
       *[other] { $pairs } pares ficaram de fora. { $reasons }
    }
notice-dismiss = Fechar a mensagem
task-reading-files = Lendo os arquivos
task-fetching = Carregando o baralho
task-backing-up = Fazendo backup
task-restoring-backup = Restaurando o backup

## Files, sound and starting up

link-bad-seed = A semente do link não é um número inteiro, por isso não foi usada.
page-panic-no-reason = sem motivo informado
page-panic = O Parlour teve uma falha interna ({ $why }). Os jogos salvos estão seguros. Recarregue a página para tentar de novo.
page-no-webgl = O Parlour precisa do WebGL, que não iniciou: { $why } Recarregue a página para tentar de novo.
window-unopened = O Parlour não consegue abrir sua janela ({ $why }). Ele precisa do OpenGL 2 ou mais recente: atualize o driver de vídeo deste computador.
narrator-chosen = opção escolhida
narrator-text-field = campo de texto
desktop-what-opens = Uma lista de palavras, uma planilha, um documento do Word, um pacote do Anki ou H5P, ou uma pasta de fotos e gravações. Você também pode arrastá-los para esta janela.
desktop-removed-until = até você fazer a limpeza
desktop-choosing = Escolha na janela de arquivos
dialog-decks = Baralhos, imagens e sons
dialog-open-deck = Abrir um baralho
dialog-open-folder = Abrir uma pasta de imagens ou sons
dialog-pictures = Imagens
dialog-choose-picture = Escolher uma imagem
dialog-sounds = Sons
dialog-choose-sound = Escolher um som
dialog-all-files = Todos os arquivos
dialog-unavailable = não foi possível abrir a janela de arquivos. No Linux, instale xdg-desktop-portal ou zenity. Também é possível arrastar arquivos para esta janela
page-what-opens = Uma lista de palavras, uma planilha, um documento do Word, um pacote do Anki ou H5P, um zip, ou algumas fotos e gravações.
page-removed-until = até esta página ser fechada ou recarregada
page-choosing = Abrindo
page-save-copied = Este jogo também está aberto em outra aba, por isso este é uma cópia.
page-too-large = { $limit }; para mais, é preciso o programa para computador
page-unreadable = o navegador não conseguiu ler o arquivo
page-too-much = não é possível abrir tudo isso: { $why }
page-no-reason = o navegador não informou o motivo
sound-unplayable = Um som está ausente ou danificado, por isso a peça mostra o nome dele.
dialog-backups = Backups do Parlour
desktop-backup-about = Um só arquivo guarda seus baralhos, progresso, pontuações e ajustes. Ao restaurá-lo, aqui ou no navegador, o conteúdo se soma ao que já existe.
page-backup-about = O navegador pode apagar os dados deste site, como faz o Safari após uma semana sem visitas. Um só arquivo guarda seus baralhos, progresso, pontuações e ajustes. Ao restaurá-lo, o conteúdo se soma ao que já está aqui.

## The page's scripts

page-application = Parlour. A tecla Tab passa de um controle para o próximo.
page-on-screen = Na tela
page-no-audio = este navegador não tem Web Audio
page-unfetched = não foi possível carregar uma parte do Parlour; verifique a conexão
page-microphone-refused = o navegador não tem permissão para usar o microfone; permita o uso nas configurações do site, ao lado do endereço
page-microphone-busy = outro programa está usando o microfone
page-microphone-insecure = o navegador só permite usar o microfone em páginas cujo endereço começa com https
page-empty-folder = essa pasta está vazia
paste-box = Cole a lista nesta caixa, com um par por linha.
paste-use = Usar
storage-full = está cheio
storage-blocked = está bloqueado para este site
storage-unreadable = Não é possível ler seus baralhos e seu progresso no armazenamento do navegador: { $why }.
storage-failing = Seu progresso, as alterações nos baralhos e as imagens dos jogos não estão sendo guardados no armazenamento do navegador: { $why }.
storage-refused = o armazenamento do navegador não aceitou, pois { $why }
link-refused = não foi possível abrir o baralho { $name }: { $why }
link-other-site = um link só pode abrir baralhos do mesmo site desta página
link-missing = não está neste site
link-status = o site respondeu { $status }
link-unreachable = não foi possível carregá-lo deste site
link-unnamed = esta página

## Match, quiz and spell

match-help = Todas as peças estão à vista. Toque em uma peça e depois no par dela, na outra metade, ou arraste uma sobre a outra. Com o cronômetro ligado, cada par errado soma um segundo.
match-help-keys = As setas passam de peça em peça, e Enter ou Espaço escolhe uma.
quiz-help = Toque na peça que forma par com a de cima. Se as opções forem sons, toque uma vez para ouvir e outra para escolher.
quiz-help-keys = As teclas de 1 a 4 escolhem, e Enter continua.
spell-help = Digite o outro lado da peça. Maiúsculas e espaços não importam. Um acento esquecido, ou uma letra errada em uma palavra longa, é um deslize, e não um erro. Se afinal sua resposta estava certa, toque em “Eu acertei”.
spell-help-keys = Enter confere a resposta e continua. Tab leva aos botões.
exercise-help = Um par que você erra volta antes do fim. Toque em uma peça com alto-falante para ouvi-la de novo.
exercise-count = { $done } de { $total }
exercise-skip = Não sei
exercise-next = Continuar
exercise-missed-pairs = Pares com erro
mark-right = Certo!
mark-slip = Quase certo
mark-wrong = Não foi desta vez
prompt-unheard = O som está desligado, ou não há voz para esta palavra
prompt-unseen = Falta a imagem
tile-to-hear = Ouvir { $name }
pair-mistaken-for = confundido com { $given }
meet-now = Este par é novo. Olhe bem e diga-o em voz alta.
meet-pair = { $prompt } é { $answer }
meet-heard = Um par novo: { $prompt } é { $answer }.
match-now = Toque nas peças que formam par, ou arraste-as.
match-tile-picked = escolhida
stopwatch-running = { $seconds } s
quiz-now = Qual é o par?
quiz-now-sounds = Toque em um som para ouvir, e de novo para escolher.
quiz-heard = Qual é o par de { $prompt }?
quiz-tile-right = a resposta certa
quiz-tile-wrong = errada
spell-now = Digite o outro lado.
spell-field = O outro lado de { $prompt }
spell-check = Conferir
spell-overrule = Eu acertei
spell-difference = Você digitou { $typed }. A resposta é { $right }.

## A deck's page

deck-page-games = Aprender e jogar
deck-page-options = Opções
deck-page-memory = Vire as peças
deck-page-match = Junte os pares
deck-page-quiz = Escolha a resposta
deck-page-spell = Digite a resposta
deck-page-set-up = Memória: tamanho e jogadores
learn-about = Uns dez minutos por dia
learn-today =
    { $new ->
        [0] Hoje: { $due } a rever e { $new } novos
        [one] Hoje: { $due } a rever e { $new } novo
       *[other] Hoje: { $due } a rever e { $new } novos
    }
learn-done-today = Por hoje é tudo. { $outlook }
learn-more = Aprender mais
focus = Pares
focus-any = Todos
focus-hardest = Difíceis
focus-due = A rever
ask = Lado visível
ask-first = Primeiro
ask-second = Segundo
ask-both = Ambos
accents = Ortografia
accents-lenient = Tolerante
accents-strict = Exata
stopwatch = Cronômetro (Juntar)
learner = Estudante
learner-add = Outra pessoa…
learner-new = Novo estudante
learner-about = Cada estudante tem seu próprio progresso em cada baralho. O nome fica na lista depois que a pessoa responde a uma pergunta.
learner-name = Nome
learner-add-yes = Incluir
progress-known =
    { $pairs ->
        [0] { $pairs } aprendidos
        [one] { $pairs } aprendido
       *[other] { $pairs } aprendidos
    }
progress-learning = { $pairs } em estudo
progress-new =
    { $pairs ->
        [0] { $pairs } novos
        [one] { $pairs } novo
       *[other] { $pairs } novos
    }
progress-lessons = Aprendidos por lição
progress-hardest = Pares mais difíceis
progress-forecast = A rever nos próximos dias
progress-file = Progresso em { $deck }
file-written = Salvo em { $path }.
forecast-today = Hoje
forecast-last = Em { $days } dias
forecast-day = { $words } em { $date }

## A class. The teacher's screen has the room's own words too.

class-title = Jogar com a turma
class-about = Cada um no seu celular, sem criar conta
class-open-file = Abrir arquivo
class-open = Abrir uma sala
class-chosen =
    { $pairs ->
        [0] { $deck }, { $pairs } pares
        [one] { $deck }, { $pairs } par
       *[other] { $deck }, { $pairs } pares
    }
class-rooms = Salas anteriores
class-no-rooms = Os alunos entram na sala com o próprio celular ou tablet, no mesmo Wi-Fi que este computador. Os resultados ficarão guardados aqui.
class-room =
    { $pupils ->
        [0] { $time }, sala { $code }, { $pupils } alunos
        [one] { $time }, sala { $code }, { $pupils } aluno
       *[other] { $time }, sala { $code }, { $pupils } alunos
    }
class-unfinished = A sala { $code } não foi encerrada. Você pode retomá-la em “Jogar com a turma”.
class-take-up = Retomar
class-take-up-named = Retomar a sala { $code }
class-results-named = Resultados da sala { $code }
class-delete = Apagar
class-delete-named = Apagar a sala { $code }
class-delete-question = Apagar a sala { $code }?
class-delete-detail = Os resultados dela serão perdidos para sempre.
class-close = Encerrar
class-close-first = Encerre a sala antes de abrir outra coisa.
class-leader = { $rank }º lugar: { $name }, com { $score }
class-exported = Os resultados estão em { $path }.
task-reading-results = Lendo os resultados
results-done = Pronto

## Homework and paper

homework = Tarefas
homework-handed-in = Entregues
homework-about = Escolha um baralho e envie-o. Quando os alunos devolverem os arquivos ou códigos, arraste-os ou cole-os aqui, quantos quiser de uma vez.
homework-open = Abrir arquivos
homework-paste = Colar códigos
homework-detail =
    { $pupils ->
        [0] { $game }, { $pupils } alunos, última entrega: { $time }
        [one] { $game }, um aluno, última entrega: { $time }
       *[other] { $game }, { $pupils } alunos, última entrega: { $time }
    }
homework-results-named = Resultados de { $title }
homework-delete-named = Apagar os resultados de { $title }
homework-delete-question = Apagar estes resultados?
homework-delete-detail = Tudo o que foi entregue para “{ $title }” será apagado daqui.
share-game = Jogo
share-pairs = Pares por aluno
share-title = Título
share-file = Um arquivo
share-file-about = Para computadores
share-link = Link ou QR code
share-link-about = Também no celular
share-scorm = SCORM
share-scorm-about = Para o Moodle
link-page = Endereço da página do Parlour
link-needs-a-page = Para criar um link, a página do Parlour precisa estar hospedada em algum lugar, como o site da escola. Indique o endereço completo, começando com https. As palavras vão dentro do link, por isso nada é enviado ao site.
link-qr = O QR code do link
link-copy = Copiar link
link-copied = Copiado
link-save-qr = Salvar QR code
link-file-instead = Enviar como arquivo
link-back = Voltar
print-what = Tipo
print-sets = Conjuntos
print-size = Tamanho
print-backs = Versos
print-save = Salvar arquivo
print-about-cards = { $size } Cada conjunto tem sua própria marca. Os versos servem para imprimir dos dois lados.
print-about-questions = Cada conjunto tem uma ordem diferente, e as respostas vêm no fim.
desktop-print-opened = O arquivo foi enviado para abrir no navegador.
page-printing = Cabe em A4 e Carta, na escala de 100%.
page-printing-backs = Imprima frente e verso, virando pela borda longa, e recorte pela frente.
page-copy-this = Copie este link
