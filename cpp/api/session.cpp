#include "api/session.hpp"

#include <exception>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "api/calls.hpp"
#include "api/lone_desk.hpp"
#include "base/text.hpp"
#include "games/registry.hpp"
#include "history/saved_fight.hpp"

namespace tussle::api {
namespace {

/// Never throws.
template <class Desk>
std::string responseOf(Desk& desk, const std::string& request) {
  try {
    Request parsed(request);
    return jsonText(desk.respond(parsed));
  } catch (const Error& error) {
    return errorResponse(error);
  } catch (const std::exception& fault) {
    return errorResponse(Error(Fault::Internal, {}, concat({"Tussle has a fault: ", fault.what()})));
  }
}

}  // namespace

class Session::Desk {
 public:
  explicit Desk(Games games) : games_(games), lone_(games, answerAlone) {}

  Json respond(Request& request) {
    const Json given = request.take("fight");
    if (!given.is_null()) {
      const int handle = given.is_number_integer() ? given.get<int>() : 0;
      return openings_.contains(handle) ? respondInOpening(handle, request) : respondInFight(handle, request);
    }
    if (request.call() == "beginOpening") {
      request.readNothing();
      openings_.try_emplace(lastHandle_ + 1);
    } else if (request.call() == "fight" || request.call() == "open") {
      fights_.emplace(lastHandle_ + 1, request.call() == "fight" ? start(request) : open(request));
    } else {
      return lone_.respond(request);
    }
    Json response;
    response["value"] = ++lastHandle_;
    return response;
  }

  void feed(int handle, std::string_view piece) {
    if (const auto opening = openings_.find(handle); opening != openings_.end()) opening->second.add(piece);
  }

  [[nodiscard]] std::string save(int handle, std::size_t mostBytes) const {
    const auto fight = fights_.find(handle);
    return fight == fights_.end() ? "" : fight->second.ledger().save(mostBytes);
  }

 private:
  [[nodiscard]] auto finder() const {
    return [this](std::string_view id) -> const Game& { return findGame(games_, id).game(); };
  }

  Fight start(Request& request) const {
    Fight::Setup setup{.dice = request.takeSeed()};
    std::string system;
    request.read([&](Fields& field) {
      field.required("system", system);
      field("creatures", setup.creatures);
      field("rulings", setup.rulings);
      field("library", setup.library);
    });
    return Fight::start(findGame(games_, system).game(), setup);
  }

  [[nodiscard]] Fight open(const Request& request) const {
    std::string saved;
    std::vector<std::string> records;
    request.read([&](Fields& field) {
      field.required("saved", saved);
      field("records", records);
    });
    Opening opening;
    opening.add(saved);
    for (const std::string& record : records) opening.recover(finder(), record);
    return Fight(std::move(opening).finish(finder()));
  }

  Json respondInOpening(int handle, const Request& request) {
    // It is put back only if it is to go on, so an error ends it.
    auto held = openings_.extract(handle);
    Opening& opening = held.mapped();
    Json response;
    response["value"] = nullptr;
    if (request.call() == "readOn") {
      int bytes = 0;
      request.read([&](Fields& field) { field({.key = "bytes", .min = 1, .max = limits::kTotal}, bytes); });
      response["value"] = opening.readOn(finder(), static_cast<std::size_t>(bytes));
      openings_.insert(std::move(held));
    } else if (request.call() == "recover") {
      std::vector<std::string> records;
      request.read([&](Fields& field) { field("records", records); });
      for (const std::string& record : records) opening.recover(finder(), record);
      openings_.insert(std::move(held));
    } else if (request.call() == "finishOpening") {
      fights_.emplace(handle, Fight(std::move(opening).finish(finder())));
    } else if (request.call() != "close") {
      orUnknown(std::nullopt, request);
    }
    return response;
  }

  Json respondInFight(int handle, Request& request) {
    const auto fight = fights_.find(handle);
    if (fight == fights_.end()) fail(Fault::Closed, "fight", "it is closed.");
    Json response;
    if (request.call() == "close") {
      fights_.erase(fight);
      response["value"] = nullptr;
      return response;
    }
    const Goals goals = findGame(games_, fight->second.ledger().game().id).goals();
    response["value"] = orUnknown(answerInFight(fight->second, goals, request), request);
    if (std::optional<std::string> record = fight->second.takeRecord()) response["record"] = std::move(*record);
    return response;
  }

  Games games_;
  LoneDesk lone_;
  std::map<int, Fight> fights_;
  /// Each becomes a fight, under the same handle.
  std::map<int, Opening> openings_;
  int lastHandle_ = 0;
};

Session::Session() : Session(allGames()) {}
Session::Session(std::span<const GameParts> games) : desk_(std::make_unique<Desk>(games)) {}
Session::~Session() = default;

std::string Session::call(const std::string& request) { return responseOf(*desk_, request); }
void Session::feed(int opening, std::string_view piece) { desk_->feed(opening, piece); }
std::string Session::save(int fight, std::size_t mostBytes) const { return desk_->save(fight, mostBytes); }

CardSession::CardSession() : desk_(std::make_unique<LoneDesk>(allGames(), answerForCard)) {}
CardSession::~CardSession() = default;

std::string CardSession::call(const std::string& request) { return responseOf(*desk_, request); }

std::string errorResponse(const Error& error) {
  Json response;
  response["error"]["code"] = termOf(error.fault()).id;
  response["error"]["field"] = error.place().path;
  response["error"]["message"] = error.what();
  response["error"]["reason"] = error.cause();
  return jsonText(response);
}

}  // namespace tussle::api
