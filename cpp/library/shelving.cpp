#include "library/shelving.hpp"

#include <set>

#include "base/text.hpp"
#include "library/renaming.hpp"

namespace tussle {
namespace {

std::string nameOf(const Json& entry) { return entry["name"].get<std::string>(); }

bool isOn(const Shelf& shelf, std::string_view key) { return key.substr(0, key.find('/')) == shelf.key; }

/// The built-in entries of every shelf, by their stored keys.
using Stock = std::map<std::string, const Json*>;

Stock wholeStockOf(const Game& game) {
  Stock stock;
  for (const Shelf& shelf : game.shelves) {
    for (const Json& entry : stockOf(shelf)) stock[storedKey(shelf, nameOf(entry))] = &entry;
  }
  return stock;
}

void requireRoom(const Shelf& shelf, const Json& entry, const Place& place) {
  if (!shelf.fixed) return;
  const std::string wanted = folded(nameOf(entry));
  std::vector<std::string> names;
  for (const Json& known : stockOf(shelf)) {
    if (folded(names.emplace_back(nameOf(known))) == wanted) return;
  }
  fail(Fault::BadValue, place, notOneOf(nameOf(entry), names));
}

void checkCount(const Shelf& shelf, std::size_t count, const Place& place) {
  if (count <= limits::kEntriesOnShelf) return;
  fail(Fault::TooLarge, place,
       concat({shelf.label, " may hold at most ", grouped(limits::kEntriesOnShelf), " entries."}));
}

/// The built-in entries in their order, each giving way to the table's own of that name, and then the table's others.
std::vector<const Json*> everyEntry(const Shelf& shelf, const Json& own) {
  std::vector<const Json*> entries;
  std::map<std::string, std::size_t> places;
  for (const Json& entry : stockOf(shelf)) {
    places[storedKey(shelf, nameOf(entry))] = entries.size();
    entries.push_back(&entry);
  }
  for (auto entry = own.begin(); entry != own.end(); ++entry) {
    if (!isOn(shelf, entry.key())) continue;
    const auto place = places.find(entry.key());
    (place != places.end() ? entries[place->second] : entries.emplace_back()) = &*entry;
  }
  return entries;
}

/// FNV-1a
std::string digestOf(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return std::to_string(hash);
}

void checkNamesOnce(const Library& library, const Place& place) {
  std::set<std::string> names;
  for (const Action* action : library.actions) {
    if (!names.insert(folded(action->label)).second)
      fail(Fault::BadValue, place, concat({inQuotes(action->label), " cannot be both a maneuver and an effect."}));
  }
}

std::shared_ptr<const Library> shelveChecked(const Game& game, Json own, const Place& place) {
  if (game.shelves.empty()) return nullptr;
  Json lists = Json::object();
  for (const Shelf& shelf : game.shelves) {
    Json& list = lists[std::string(shelf.key)] = Json::array();
    for (const Json* entry : everyEntry(shelf, own)) list.push_back(*entry);
    checkCount(shelf, list.size() - stockOf(shelf).size(), place);
  }
  const std::shared_ptr<Library> library = game.blankLibrary();
  fromJson(lists, *library, place);
  library->bind(game);
  checkNamesOnce(*library, place);
  const std::string text = jsonText(own);
  library->bytes = text.size();
  library->stamp = digestOf(text);
  library->own = std::make_shared<const Json>(std::move(own));
  return library;
}

/// Changes the stored entries, and keeps the names for the log.
class Librarian {
 public:
  Librarian(const Game& game, Json own) : game_(game), stock_(wholeStockOf(game)), own_(std::move(own)) {}

  void put(const Json& shelves, const Place& place) {
    forEachShelf(shelves, place, [&](const Shelf& shelf, const Json& input, const Place& entryPlace) {
      Json entry = readShelfEntry(shelf, input, entryPlace);
      requireRoom(shelf, entry, entryPlace);
      const std::string key = storedKey(shelf, nameOf(entry));
      const auto builtIn = stock_.find(key);
      if (builtIn != stock_.end() && *builtIn->second == entry) {
        own_.erase(key);
      } else {
        own_[key] = std::move(entry);
      }
    });
  }

  void remove(const Json& shelves, const Place& place) {
    forEachShelf(shelves, place, [&](const Shelf& shelf, const Json& name, const Place& namePlace) {
      if (!name.is_string()) fail(Fault::BadValue, namePlace, "it must be a name.");
      if (own_.erase(storedKey(shelf, name.get<std::string>())) > 0) return;
      fail(Fault::BadValue, namePlace,
           concat({inQuotes(name.get<std::string>()), " is no ", shelf.noun, " of the table's own."}));
    });
  }

  Json finished() && {
    for (const Shelf& shelf : game_.shelves) {
      if (!shelf.referringTrait.empty()) addWhatIsReferredTo(shelf, findShelf(game_, shelf.referredShelf));
    }
    return std::move(own_);
  }

 private:
  void forEachShelf(const Json& shelves, const Place& place,
                    const std::function<void(const Shelf&, const Json&, const Place&)>& visit) const {
    if (shelves.is_null()) return;
    if (!shelves.is_object()) fail(Fault::BadValue, place, "it must be an object, with a list for each shelf.");
    for (auto list = shelves.begin(); list != shelves.end(); ++list) {
      if (list->empty()) continue;
      const Shelf& shelf = findShelf(game_, list.key(), place);
      const Place listPlace{place.member(shelf.key).path, std::string(shelf.label)};
      if (!list->is_array()) {
        visit(shelf, *list, listPlace);
        continue;
      }
      checkCount(shelf, list->size(), listPlace);
      for (std::size_t i = 0; i < list->size(); ++i) visit(shelf, (*list)[i], listPlace.item(i));
    }
  }

  void addWhatIsReferredTo(const Shelf& shelf, const Shelf& referred) {
    for (const Json* entry : everyEntry(shelf, own_)) {
      const auto name = entry->find(shelf.referringTrait);
      if (name == entry->end()) continue;
      const std::string key = storedKey(referred, name->get<std::string>());
      if (own_.contains(key) || stock_.contains(key)) continue;
      own_[key] = readShelfEntry(referred, Json::object({{"name", *name}}), {"library", inQuotes(nameOf(*entry))});
    }
  }

  const Game& game_;
  Stock stock_;
  Json own_;
};

/// "Added: Feint and Lunge. Removed: Jab." `before` has the new names already.
std::string changesBetween(const Game& game, const Json& before, const Json& after,
                           const std::vector<std::string>& renamed) {
  std::vector<std::string> added;
  std::vector<std::string> changed;
  std::vector<std::string> removed;
  std::vector<std::string> restored;
  const Stock stock = wholeStockOf(game);
  for (const Shelf& shelf : game.shelves) {
    for (auto entry = after.begin(); entry != after.end(); ++entry) {
      if (!isOn(shelf, entry.key())) continue;
      const auto old = before.find(entry.key());
      if (old != before.end() && *old == *entry) continue;
      (old != before.end() || stock.contains(entry.key()) ? changed : added).push_back(nameOf(*entry));
    }
    for (auto entry = before.begin(); entry != before.end(); ++entry) {
      if (isOn(shelf, entry.key()) && !after.contains(entry.key()))
        (stock.contains(entry.key()) ? restored : removed).push_back(nameOf(*entry));
    }
  }
  std::vector<std::string> sentences;
  const auto tell = [&](const char* verb, const std::vector<std::string>& names) {
    if (!names.empty()) sentences.push_back(concat({verb, listedBriefly(names), "."}));
  };
  tell("Renamed in the library: ", renamed);
  tell("Added to the library: ", added);
  tell("Changed in the library: ", changed);
  tell("Removed from the library: ", removed);
  tell("Back as it came: ", restored);
  return sentences.empty() ? "The library stays as it was." : join(sentences, " ");
}

}  // namespace

void checkStoredEntries(const Game& game, const Json& entries, const Place& place) {
  if (!entries.is_object()) fail(Fault::BadValue, place, "it must be an object.");
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    const std::string_view key = entry.key();
    const Shelf& shelf = findShelf(game, key.substr(0, key.find('/')), place);
    if (entry->is_null()) continue;
    const Place entryPlace = place.member(key);
    shelf.entry.withBlank([&](FieldList blank) { fromJson(*entry, blank, entryPlace); });
    if (storedKey(shelf, nameOf(*entry)) != key) fail(Fault::BadValue, entryPlace, "it stands under another's name.");
    requireRoom(shelf, *entry, entryPlace);
  }
}

std::shared_ptr<const Library> shelve(const Game& game, Json own, const Place& place) {
  checkStoredEntries(game, own, place);
  return shelveChecked(game, std::move(own), place);
}

std::unique_ptr<World> stockedWorld(const Game& game) {
  static std::map<const Game*, std::shared_ptr<const Library>> builtIn;
  std::shared_ptr<const Library>& library = builtIn[&game];
  if (!library) library = shelveChecked(game, Json::object(), {});
  std::unique_ptr<World> world = game.blankWorld(game);
  world->library = library;
  return world;
}

Json ownEntries(const World& world) {
  const Game& game = *world.game;
  Json lists = Json::object();
  for (const Shelf& shelf : game.shelves) {
    const Json& own = *world.library->own;
    Json& list = lists[std::string(shelf.key)] = Json::array();
    for (auto entry = own.begin(); entry != own.end(); ++entry) {
      if (isOn(shelf, entry.key())) list.push_back(*entry);
    }
  }
  return lists;
}

void readLibrary(World& world, const Json& entries) {
  if (entries.is_null()) return;
  const Game& game = *world.game;
  Librarian librarian(game, Json::object());
  librarian.put(entries, "library");
  world.library = shelveChecked(game, std::move(librarian).finished(), "library");
}

void followRename(World& world, std::string_view before, std::string_view after) {
  if (!world.library || before == after) return;
  // With its commas, it would be several names.
  std::string name(after);
  std::erase(name, ',');
  Json own = *world.library->own;
  for (Json& entry : own) {
    const std::string users = entry.value(std::string(kUsersKey), "");
    if (isAmongUsers(before, users) && !isAmongUsers(after, users))
      entry[std::string(kUsersKey)] = concat({users, ", ", name});
  }
  if (own != *world.library->own) world.library = shelve(*world.game, std::move(own), "creature");
}

Outcome editLibrary(World& world, const Json& edit) {
  Json put;
  Json remove;
  bool replace = false;
  std::vector<Rename> renames;
  fromJson(edit, Record{[&](Fields& field) {
             field("put", put);
             field("remove", remove);
             field("replace", replace);
             field("renamed", renames);
           }},
           "edit");
  const Game& game = *world.game;
  if (!world.library) fail(Fault::NoLibrary, "edit", concat({game.label, " has no library of the table's own."}));

  Json own = *world.library->own;
  std::vector<std::string> renamed;
  for (const Rename& rename : renames) {
    if (!renameEntry(game, own, rename)) continue;
    renamed.push_back(concat({rename.from, " to ", rename.to}));
    world.renameWhatLasts(rename.shelf, rename.from, rename.to);
  }
  renameWhatIsKnown(world, renames);
  Librarian librarian(game, replace ? Json::object() : own);
  librarian.remove(remove, "remove");
  librarian.put(put, "put");
  world.library = shelveChecked(game, std::move(librarian).finished(), "put");
  const std::string changes = changesBetween(game, own, *world.library->own, renamed);
  return {{"library", {}, {"{0}", Secret{changes, {kGameMaster}, "The library is edited."}}}};
}

}  // namespace tussle
