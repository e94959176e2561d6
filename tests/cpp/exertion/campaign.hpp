#pragma once

#include "exertion/exertion.hpp"
#include "support/client.hpp"

// What the harness leaves out: libraries, a character's working, and saved fights.
namespace tussle::test::exertion {

/// A creature object. `setting` may hold `rulings` and `library`.
inline Json character(const std::string& line, Json setting = Json::object()) {
  setting["system"] = kSystem;
  setting["creature"] = line;
  return Client()("readCreature", std::move(setting));
}

inline Json shelved(const char* shelf, const std::vector<std::string>& entries) {
  return Json::object({{shelf, entries}});
}

/// A fight on the generator's dice.
class Campaign {
 public:
  explicit Campaign(const std::vector<std::string>& creatures, const Json& library = Json::object())
      : call(Client().start("fight",
                            {{"system", kSystem}, {"creatures", creatures}, {"library", library}, {"seed", 1}})) {}

  /// Plays an action of whoever is up, taking every default. Gives the rule that refused it, or "allowed".
  std::string act(const std::string& maneuver, const Json& options = Json::object(), const Json& target = {}) {
    last = call("act", {{"command", {{"maneuver", maneuver}, {"options", options}, {"target", target}}}});
    while (last["status"] == "question") last = call("answer", {{"answer", last["question"]["default"]}});
    return last["status"] == "done" ? "allowed" : last["rule"].get<std::string>();
  }
  std::string learn(const std::string& maneuver) { return act("learn", {{"maneuver", maneuver}}); }
  void editLibrary(const char* verb, const Json& shelves) {
    EXPECT_EQ(call("editLibrary", {{"edit", Json::object({{verb, shelves}})}})["status"], "done");
  }
  /// Goes on with the fight as opened from its file.
  void reopen() { call = Client().start("open", {{"saved", call("save")}}); }

  /// The first creature.
  Json hero() { return call("view")["creatures"][0]; }
  Json shelf(const char* key, const Json& who = {}) { return call("fightShelf", {{"shelf", key}, {"who", who}}); }

  Client call;
  /// The step that `act` ended in.
  Json last;
};

}  // namespace tussle::test::exertion
