// The sentences of a verdict in Polish. The library has them in English.

/** @type {import("./messages.js").VerdictMessages} */
export const plVerdicts = {
  valid_one: "Poprawnie: to rozwiązanie dla n = {n}.",
  not_a_solution: "To nie jest rozwiązanie.",
  all_valid: "Poprawnie: wszystkie plansze ({boards}) są rozwiązaniami.",
  some_invalid: "Błędne plansze: {invalid} z {boards}.",
  empty_rows: { one: "W wierszu {rows} nie ma hetmana.", other: "W wierszach {rows} nie ma hetmanów." },
  answer_correct: "Poprawnie: każde rozwiązanie dla n = {n} występuje raz, łącznie {boards}.",
  answer_counts:
    "Ta odpowiedź jest błędna. Rozwiązań dla n = {n}: {solutions}. Twoich plansz: {boards}. Błędnych: {invalid}, powtórzonych: {repeated}, brakujących: {missing}.",
  some_repeated: "Powtórzone wśród nich: {repeated}.",
  part_of_all: "To {listed} z {solutions} rozwiązań.",
  board_empty: "Plansza {board} to pusta lista.",
  count_correct: "Poprawnie: liczba rozwiązań dla n = {n} to {solutions}.",
  count_wrong: "Ta odpowiedź jest błędna. Rozwiązań dla n = {n}: {solutions}. Twój wynik: {total}.",
  total_wrong:
    "Błąd: linia {line} podaje łączną liczbę {total}, która nie jest ani liczbą plansz, ani liczbą rozwiązań.",
  total_unchecked: "Łączna liczba {total} z linii {line} nie została sprawdzona.",
  in_board: "Plansza {board}:",
  in_board_row: "Plansza {board}, wiersz {row}:",
  invalid_example: "Plansza {board} jest błędna",
  repeated_example: "Plansza {board} powtarza planszę {repeats}",
  missing_example: "Brakuje tego rozwiązania",
  answers_correct: "Poprawnie: wszystkie odpowiedzi ({answers}), każda dla swojego rozmiaru.",
  answers_wrong: "Błędne odpowiedzi: {wrong} z {answers}. Każdą oceniono dla jej rozmiaru.",
  only_positions:
    "Pozycje są poprawne, ale zapis nie jest taki jak w LeetCode: tam każdy wiersz to jeden napis z Q i kropek, a w linii {line} stoi wiersz {text}",
  gave_nothing: "Ta odpowiedź jest błędna. {fault}",
  cannot_tell: "Nie da się rozstrzygnąć. Linia {line}: {fault}",
  malformed: "Błędna plansza w linii {line}. {fault}",
  faulty_board: "Plansza {board}, linia {line}",
  other_size: "Plansza {board} ma rozmiar {found}×{found}, a n = {n}.",
  invalid_boards: "Błędne są plansze nr {boards}.",
  more_faulty: "Pozostałe błędne plansze: {count}.",
  lost_givens: "Brakuje podanych hetmanów: {squares}.",
  undecided: "Nie wiadomo, czy tę pozycję da się dokończyć.",
  likely: "Prawdopodobna przyczyna: {cause}",
  passed_over: "Pominięto linię {line}: {text}",
  more_passed_over: "Łączna liczba pominiętych linii z danymi: {count}.",
  cause_falling_diagonal_unchecked:
    "Jeden kierunek przekątnych nie jest sprawdzany: każdy atak biegnie wzdłuż ╲, gdzie różnica wiersz − kolumna jest stała.",
  cause_rising_diagonal_unchecked:
    "Jeden kierunek przekątnych nie jest sprawdzany: każdy atak biegnie wzdłuż ╱, gdzie suma wiersz + kolumna jest stała.",
  cause_diagonals_unchecked: "Przekątne nie są sprawdzane. Porównuj wiersz − kolumna oraz wiersz + kolumna.",
  cause_columns_unchecked: "Kolumny nie są sprawdzane: każdy atak biegnie w kolumnie.",
  cause_stopped_at_first:
    "Przeszukiwanie skończyło się na pierwszym rozwiązaniu. Zapisz je, cofnij się i szukaj dalej.",
  cause_board_not_copied: "Plansza nie została skopiowana: lista zawiera jeden obiekt, który algorytm dalej zmieniał.",
  cause_mirror_images_missing:
    "Brakuje odbić lustrzanych. Przeszukując połowę pierwszego wiersza, trzeba dodać odbicie każdej planszy.",
  cause_only_unique: "Podano tylko rozwiązania podstawowe. Ich obroty i odbicia też się liczą.",
  cause_stopped_early:
    "Algorytm zatrzymał się za wcześnie: to jego pierwsze rozwiązania. Poszukaj limitu lub instrukcji return w pętli albo sprawdź, czy tekst nie jest ucięty.",
  cause_mixed_sizes: "Plansze mają różne rozmiary. Być może zostały plansze z poprzedniego uruchomienia.",
  cause_neighbours_only:
    "Sprawdzani są tylko sąsiedzi. Test bezpieczeństwa patrzy o jeden wiersz w górę, a hetman atakuje z każdej odległości, więc trzeba przejść wszystkie wcześniejsze wiersze.",
  cause_previous_row_unchecked:
    "Poprzedni wiersz nie jest sprawdzany. Pętla testu bezpieczeństwa musi objąć row − 1: poszukaj range(row - 1), i < row - 1 albo startu od row - 2.",
  cause_first_row_unchecked:
    "Pierwszy wiersz nie jest sprawdzany. Pętla testu bezpieczeństwa musi objąć wiersz 0: poszukaj startu od 1 albo > 0 zamiast >= 0.",
  cause_edge_column_unchecked:
    "Sprawdzanie przekątnej kończy się o jedno pole przed krawędzią. Poszukaj > 0 zamiast >= 0 albo < n - 1 zamiast < n.",
  cause_finds_nothing:
    "Program nie znajduje żadnego rozwiązania. Albo wyszukiwanie nigdy nie zapełnia planszy, albo jego wynik nie trafia na wyjście.",
  cause_queen_not_removed:
    "Hetman nie jest zdejmowany. Po wywołaniu rekurencyjnym cofnij wszystko, co jego postawienie zmieniło na planszy, na liście i w każdym zbiorze.",
  cause_stops_a_row_early:
    "Przeszukiwanie kończy się o wiersz za wcześnie. Plansza jest pełna, gdy row == n, a nie gdy row == n - 1.",
  cause_order_counted:
    "Każde rozwiązanie jest znajdowane raz dla każdej kolejności hetmanów. Przydziel każdemu hetmanowi własny wiersz albo próbuj tylko pól za poprzednim hetmanem.",
  cause_mirror_counted_twice:
    "Środkowa kolumna jest liczona dwa razy. Na planszy nieparzystej rozwiązania, które się od niej zaczynają, zawierają już swoje odbicia, więc nie należy ich podwajać.",
  cause_state_kept_between_calls:
    "Stan jest zachowywany między wywołaniami: zwracany jest też wynik wcześniejszego wywołania. Poszukaj zmiennej globalnej lub statycznej, atrybutu klasy albo argumentu domyślnego i zeruj je przy każdym wywołaniu.",
  cause_diagonal_index_collides:
    "Różne przekątne mają ten sam indeks. Trzymaj wiersz − kolumna (bez abs) oraz wiersz + kolumna w dwóch osobnych zbiorach.",
  cause_returns_nothing: "Funkcja niczego nie zwraca. Zwróć wynik na jej końcu, także wtedy, gdy nie ma rozwiązań.",
  assumed_from_zero: "Numeracja od 0, bo w tekście jest 0.",
  assumed_from_one: "Numeracja od 1. Pole „Czytaj jako” pozwala liczyć od 0.",
  assumed_chess_board: "Rozmiar nie jest podany, więc przyjęto 8×8.",
  assumed_hash_is_queen: "Znak # odczytano jako hetmana.",
  assumed_hash_is_empty: "Znak # odczytano jako puste pole.",
  assumed_hash_is_blocked: "Znak # odczytano jako zablokowane pole. Hetmana zapisz jako Q.",
  assumed_cross_is_not_blocked: "Znaku x nie odczytano jako zablokowanego pola. Takie pola zapisz jako #.",
  assumed_lone_number: "Liczbę w osobnej linii uznano za nagłówek lub podsumowanie.",
  assumed_star_is_queen: "Znak * odczytano jako hetmana.",
  assumed_star_is_blocked: "Znak * odczytano jako zablokowane pole.",
  problem_empty: "Są tu tylko komentarze.",
  problem_no_board: "Nie znaleziono planszy.",
  problem_not_text: "Zawiera znak sterujący {text}.",
  problem_unclosed: "Nawias nie został zamknięty. Czy tekst jest ucięty?",
  problem_too_deep: "Nawiasy są zagnieżdżone na ponad {limit} poziomów.",
  problem_unexpected: "„{text}” tu nie pasuje. Pole „Czytaj jako” pozwala wybrać inny zapis.",
  problem_stray: "„{text}” stoi poza jakimkolwiek wierszem i planszą.",
  problem_ragged: "Liczba pól w wierszu „{text}” to {found}, a w pozostałych {expected}.",
  problem_not_square:
    "Plansza musi być kwadratowa, a ta ma szerokość {width} i wysokość {rows}. Jeśli to lista kolumn, wybierz to w polu „Czytaj jako”.",
  problem_which_symbol: "Który ze znaków {text} to hetman? Zapisz go jako Q.",
  problem_only_queens: "W wierszach są same hetmany. Zapisz też puste pola, jako kropki.",
  problem_off_board: "{text} leży poza planszą {n}×{n}.",
  problem_mixed_bases: "W tekście jest 0, więc numeracja biegnie od 0, a wtedy {n} leży poza planszą.",
  problem_wrong_size: "Ta plansza ma rozmiar {found}×{found}, a powinna mieć {expected}×{expected}.",
  problem_not_as_stated: "Ta plansza ma rozmiar {found}×{found}, a linia {other} podaje rozmiar {expected}×{expected}.",
  problem_unknown_size: "Z tych hetmanów nie wynika rozmiar planszy. Wybierz go w polu „Plansza”.",
  problem_no_size: "Z tekstu nie wynika rozmiar planszy. Wybierz go w polu „Plansza”.",
  problem_repeated: "{text} występuje dwa razy.",
  problem_empty_list: "To pusta lista. Wybierz rozmiar w polu „Plansza”, aby ocenić ją jako całą odpowiedź.",
  problem_only_count:
    "To liczba rozwiązań ({count}), a nie plansza. Wybierz rozmiar w polu „Plansza”, aby ocenić ją jako całą odpowiedź.",
  problem_nothing: "Program wypisał {text} zamiast planszy. Czy funkcja zwraca listę?",
  problem_crash: "Program zakończył się błędem: „{text}”",
  problem_address: "„{text}” wskazuje obiekt, ale go nie pokazuje. Wypisz jego zawartość.",
  problem_other_length: "{text} leży poza planszą {n}×{n}: ta lista ma długość {n}, a poprzednia {expected}.",
  problem_two_sizes: "Można to odczytać jako {first}×{first} lub {second}×{second}. Wybierz rozmiar w polu „Plansza”.",
  problem_two_forms: "Można to odczytać na dwa sposoby, które dają różne plansze. Wybierz jeden w polu „Czytaj jako”.",
  problem_disagree: "To inna plansza niż ta, którą linia {other} podaje w innym zapisie.",
  problem_too_large: "Tutaj plansza może mieć najwyżej n = {limit}.",
  problem_only_remarks:
    "Nie znaleziono planszy ani podsumowania. „{text}” nie ma znanej postaci, takiej jak „Total: 92”.",
  problem_formula: "To jest formuła. Przekaż ją solverowi SAT i sprawdź model, który wypisze.",
  problem_not_a_model:
    "To nie jest cały model planszy. Model ma po jednej zmiennej na pole, kolejno od 1 do n², i żadnych innych.",
  problem_too_long: "Tekst może mieć najwyżej 1 GiB.",
  problem_unknown_name: "Nazwa „{text}” nie mówi, czym są te pola. Hetmany: {queens}. Zablokowane pola: {blocked}.",
  problem_unset:
    "Puste pola zawierają znak U+0000, jak niewypełniona tablica char. Najpierw wypełnij planszę kropkami.",
  problem_may_be_total:
    "„{text}” może być błędnym podsumowaniem albo inną liczbą. Podsumowanie zapisz jako „Total: 92”, a przy innej liczbie podaj nazwę lub jednostkę.",
  problem_may_be_second_answer:
    "Tu rozwiązania pojawiają się ponownie: to powtórki albo druga odpowiedź. Wypisz jedną odpowiedź.",
  problem_may_be_steps:
    "To może być krok przeszukiwania albo błędna odpowiedź. Wypisz tylko plansze, które mają być rozwiązaniami.",
  problem_may_be_two_answers:
    "Plansza {second}×{second} po planszy {first}×{first} może być błędem albo inną odpowiedzią. Nad inną odpowiedzią napisz „n = {second}”.",
  problem_rival_answers:
    "Ta odpowiedź i odpowiedź z linii {other} dotyczą tego samego rozmiaru, a poprawna jest tylko jedna. Usuń jedną z nich.",
};
