### Portuguese, model-made from en.ftl. Corrections are welcome: see docs/maintaining/translating.md.

## Refusals

room-join-first = envie "join" e seu nome, ou "rejoin" e seu token
room-joined-already = esta conexão já entrou na sala
room-unknown-token = esta sala não reconhece você; entre de novo
room-no-name = informe seu nome
room-locked = a sala está trancada; peça ao professor para destrancá-la
room-full = a sala está cheia, com { $most } alunos
room-removed = o professor tirou você da sala
room-replaced = você continuou em outra aba ou em outro dispositivo
room-closed = a sala foi encerrada
room-not-started = o jogo ainda não começou
room-round-over = o professor terminou o jogo
room-not-your-turn = não é a sua vez
room-no-overruling = em aula, não é possível contestar a correção
room-no-hints = em aula, não há dicas
room-too-many-moves = um tabuleiro aceita no máximo { $most } jogadas
room-teacher-only = só o professor pode fazer isso
room-nobody-to-pass = não há essa vez para passar
room-too-fast = são mais de { $most } mensagens por segundo
room-unreadable = a mensagem precisa ser texto, com no máximo { $most } bytes
room-not-a-number = indique o número de pares em algarismos
room-not-a-switch = escreva "on" ou "off"
room-noun-side = lado
room-not-an-order = a sala não faz isso; "help" mostra o que ela faz
room-playing-already = há um jogo em andamento; termine-o primeiro
room-too-few-to-share = são necessários dois alunos para dividir um tabuleiro
room-none-missed = não houve erros no último jogo
room-no-such-pupil = não há nenhum aluno com o nome “{ $name }”
room-no-voice = este computador não tem voz para estas palavras, e o dispositivo do aluno só poderia dizê-las se recebesse as respostas; instale uma voz, grave as palavras ou mostre-as
room-help-pupil = Envie um dos comandos de "legal", ou "look" ou "quit". Para escrever uma resposta, envie "answer" e o texto. Em um tabuleiro em grupo, "pass" passa a vez de quem está ausente.
room-help-teacher = Envie start, end, again, lock, unlock, remove NOME, pass [NOME], activity JOGO, pairs N, ask LADO, nicknames on|off, leaders on|off, results, look ou close.

## Serving

room-cannot-listen = não foi possível receber conexões em { $address }: { $cause }
room-port-taken = outro programa está usando a porta { $port }
room-open-elsewhere = a sala { $code } está aberta em outro programa
room-stopped = a sala parou
room-unkept = a sala parou, pois { $why }. Todas as jogadas confirmadas foram guardadas, e a sala pode ser retomada

## Nicknames. No adjective may be unkind, and no animal an insult.

nickname = { $animal } { $adjective }
nickname-adjectives = Alegre, Amigo, Astuto, Atento, Audaz, Azul, Bondoso, Brilhante, Calmo, Campeão, Corajoso, Cósmico, Criativo, Curioso, Dourado, Esperto, Estelar, Feliz, Forte, Genial, Gentil, Leal, Mágico, Nobre, Polar, Prateado, Radiante, Risonho, Sábio, Sortudo, Valente, Veloz
nickname-animals = Albatroz, Bisão, Canário, Canguru, Castor, Cisne, Coala, Coelho, Colibri, Condor, Dragão, Esquilo, Falcão, Gavião, Golfinho, Grilo, Guepardo, Jaguar, Leão, Leopardo, Lince, Lobo, Ouriço, Panda, Pelicano, Pinguim, Polvo, Puma, Rouxinol, Tatu, Tigre, Urso

## The pupil's page

pupil-join-title = Entre na sua turma
pupil-code = Código da sala
pupil-name = Seu nome
pupil-join = Entrar
pupil-wrong-code = Nenhuma sala tem esse código. Veja a tela do professor.
pupil-unreachable = Sem conexão com a sala. Veja se você está no mesmo Wi-Fi que o professor. Tentando de novo…
pupil-in = Você entrou, { $name }!
pupil-wait = Espere o professor começar o jogo.
pupil-somebody-else = Entrar como outra pessoa
pupil-go-back = Voltar como { $name }
pupil-room-gone = Sua última sala não está aberta. Digite o código que está na tela do professor.
pupil-go-on-here = Continuar aqui
pupil-join-again = Entrar em uma sala
pupil-sound = Som
pupil-language = Idioma
pupil-progress = { $done } de { $total }
pupil-progress-name = Pares feitos
pupil-finished = Concluído!
pupil-ended = Fim de jogo
pupil-to-look-at = Pares a rever
pupil-stay = Deixe esta página aberta para o próximo jogo.
pupil-find-pairs = Vire duas peças e encontre os pares.
pupil-find-partner = Agora encontre o par.
pupil-match-pairs = Escolha uma peça e depois o par dela.
pupil-your-turn = Sua vez
pupil-their-turn = É a vez de { $name }.
pupil-they-are-away = { $name } está ausente.
pupil-pass = Passar a vez
pupil-tiles = Peças
pupil-questions = Perguntas
pupil-answers = Respostas
pupil-tile-down = Peça { $number }, virada para baixo
pupil-tile = Peça { $number }, { $face }
pupil-tile-matched = Peça { $number }, { $face }, par encontrado
pupil-a-sound = um som
pupil-listen = Ouvir
pupil-listen-to = Ouvir a opção { $number }
pupil-this-one = Esta
pupil-no-sound = Não é possível tocar esse som neste dispositivo.
pupil-choice = { $number }: { $face }
pupil-choose = Qual é o par desta peça?
pupil-type = Digite o par desta peça.
pupil-type-in = Digite o par desta peça ({ $language }).
pupil-your-answer = Sua resposta
pupil-answer-for = Sua resposta para { $face }
pupil-check = Conferir
pupil-skip = Não sei
pupil-next = Próxima

## Homework

homework-page-missing = esta compilação do Parlour não tem a página das tarefas; para compilar uma que tenha, execute: cargo xtask install
homework-pairs =
    { $pairs ->
        [one] { $game }, com um par
       *[other] { $game }, com { $pairs } pares
    }
homework-start = Começar
homework-go-on = Continuar como { $name }
homework-last-result = Ver o último resultado
homework-unkept = Este navegador não guarda nada aqui, então faça tudo de uma vez.
homework-hand-in = Entregar
homework-how = Envie ao professor o arquivo ou o código. Qualquer um serve.
homework-save = Salvar arquivo
homework-copy = Copiar código
homework-copied = Código copiado. Cole-o em uma mensagem para o professor.
homework-not-copied = O código está selecionado. Copie-o e cole-o em uma mensagem para o professor.
homework-saved = O arquivo está nos seus downloads. Envie-o ao professor.
homework-code = Seu código
homework-again = Fazer de novo
homework-somebody-else = Começar como outra pessoa
homework-reported = Sua pontuação foi enviada ao professor.
homework-not-for-credit = Desta vez é só treino: se você já tem uma pontuação, ela não muda.
homework-full = Não é mais possível guardar onde você parou, então faça tudo de uma vez.
homework-unreported = Não foi possível enviar sua pontuação, então faça você a entrega.
homework-result = { $name }, { $title }: { $summary }.
homework-for-the-teacher = Para recolher a tarefa, arraste o arquivo para o Parlour ou cole o código nele.
homework-none = Este endereço não tem nenhuma tarefa. Peça o link completo ao professor.

## The teacher's screen, in a browser, the window and the terminal

teacher-scan = Leia o QR code ou abra
teacher-qr = QR code de { $link }
teacher-code = e digite o código
teacher-locked = A sala está trancada.
teacher-no-network = Este computador não está em uma rede acessível aos alunos.
teacher-pupils = Alunos: { $count }
teacher-playing = { $game }: concluído por { $finished } de { $count }
teacher-nobody = Ninguém entrou ainda.
teacher-away = ausente
teacher-board = tabuleiro { $board }
teacher-has-turn = tem a vez
teacher-progress = { $done }/{ $total }
teacher-next = Próximo jogo
teacher-game = Jogo
teacher-size = Pares
teacher-ask = Mostrar
teacher-ask-a = 1º lado
teacher-ask-b = 2º lado
teacher-ask-both = Qualquer
teacher-start = Começar
teacher-end = Terminar o jogo
teacher-again = Repetir estes
teacher-pass-away = Passar vez dos ausentes
teacher-none-missed = Ninguém errou nenhum par.
teacher-memory-over = O jogo acabou. Errar no Jogo da Memória não diz nada sobre as palavras, por isso os erros não contam.
teacher-leaders = Ranking
teacher-no-leaders = Ninguém pontuou ainda.
teacher-lock = Trancar
teacher-nicknames = Apelidos
teacher-close = Encerrar a sala
teacher-close-detail = Os alunos não poderão mais entrar nem jogar. Os resultados ficam guardados neste computador.
teacher-cancel = Cancelar
teacher-done = Pronto
teacher-remove = Remover
teacher-remove-detail = Remover um aluno também o tira dos resultados. Ele pode entrar de novo, se a sala não estiver trancada.
teacher-pass = Passar a vez
teacher-pass-detail = Os outros do tabuleiro estão esperando a jogada deste aluno. Ao passar, a vez vai para o próximo.
teacher-help = Ninguém consegue entrar?
teacher-help-network = Os alunos precisam estar no mesmo Wi-Fi que este computador, e não nos dados móveis.
teacher-help-firewall = Se este computador tiver firewall, permita que o Parlour receba conexões.
teacher-help-isolation = Muitas redes de escolas e de visitantes isolam os dispositivos. Peça para desativar isso, ou ative o ponto de acesso de um celular e conecte a ele este computador e os alunos. O endereço aqui muda sozinho.
teacher-help-others = Este computador também está em { $addresses }.
teacher-no-token = Esta tela é do professor. Abra-a pelo Parlour, no computador em que está a sala.
teacher-unreachable = Sem conexão com a sala. Tentando de novo…
