#include "play/message.hpp"

namespace tussle {

Message::Message(const char* words) : words_(words) {}
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

void Message::add(CreatureId creature) { arguments_.emplace_back(creature); }
void Message::add(Number number) { arguments_.emplace_back(number); }
void Message::add(Score score) { arguments_.emplace_back(score); }
void Message::add(std::string_view text) { arguments_.emplace_back(std::string(text)); }
void Message::add(const Message& message) { arguments_.emplace_back(std::make_shared<const Message>(message)); }

}  // namespace tussle
