#include "play/answer.hpp"

#include "base/arithmetic.hpp"
#include "base/text.hpp"

namespace tussle {

std::optional<int> Answer::asNumber() const {
  if (kind_ == Kind::Number) return number_;
  const auto spelt = parseWhole(word_);
  return spelt ? std::optional(boundedTotal(*spelt)) : std::nullopt;
}

std::string Answer::asText() const {
  return kind_ == Kind::Word ? word_ : concat({kind_ == Kind::Total ? "a total of " : "", std::to_string(number_)});
}

bool Answer::is(std::string_view word) const { return isSpelt(word_, word); }

void Answer::visitWith(Fields& fields) {
  using Shape = Fields::Shape;
  const Shape scalar = kind_ == Kind::Word ? Shape::Text : Shape::Number;
  switch (fields.shape(kind_ == Kind::Total || kind_ == Kind::Rolled ? Shape::Record : scalar)) {
    case Shape::Flag: {
      bool flag = false;
      fields.visit(flag);
      *this = flag ? "yes" : "no";
      return;
    }
    case Shape::Number:
      kind_ = Kind::Number;
      fields.visit(number_);
      return;
    case Shape::Record: {
      std::optional<int> rolled = kind_ == Kind::Rolled ? std::optional(number_) : std::nullopt;
      Record members{[&](Fields& field) {
        field("rolled", rolled);
        if (!rolled) field.required("total", number_);
      }};
      fields.visit(members);
      *this = {rolled.value_or(number_), rolled ? Kind::Rolled : Kind::Total};
      return;
    }
    default: kind_ = Kind::Word; fields.visit(word_);
  }
}

}  // namespace tussle
