import pytest

from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.phone_book import Contact, PhoneBook

NAME = "phone-book.json"
SAMPLE = [Contact("Ann", "555-0100"), Contact("Bo at work", "9,1 607 555 0199")]


@pytest.fixture
def book(said):
    return PhoneBook(user_home(said.append))


def test_the_format_is_read(book, put, sample):
    put(NAME, sample("phone-book-1.json"))
    assert book.entries() == SAMPLE


def test_the_format_is_written(book, home, sample):
    for entry in SAMPLE:
        assert book.add(entry.name, entry.number)
    assert (home / NAME).read_text() == sample("phone-book-1.json")


def test_a_full_book_takes_a_new_number_but_no_new_name(book, said):
    for number in range(9):
        book.add(f"Friend {number}", str(number))
    assert book.add("FRIEND 0", "555") and not said
    assert not book.add("Ann", "1") and "Remove one first" in said[0]
    assert len(book.entries()) == 9 and book.entries()[0] == Contact("FRIEND 0", "555")
    book.remove("friend 3")
    assert book.add("Ann", "1")


@pytest.mark.parametrize(("name", "number"), [(" ", "1"), ("Ann", " "), ("Ann", "1" * 61)])
def test_an_incomplete_entry_is_refused(book, said, name, number):
    assert not book.add(name, number)
    assert book.entries() == [] and "needs a name and a number" in said[0]


def test_text_from_the_file_is_made_printable(book, put):
    put(NAME, r'{"format": 1, "entries": [{"name": "\u001b[2J", "number": "1\u0007"}]}')
    assert book.entries() == [Contact("?[2J", "1?")]


def test_a_damaged_file_is_set_aside(book, put, said):
    put(NAME, '{"format": 1, "entries": [{"name": 5}]}')
    assert book.entries() == [] and "set aside" in said[0]
