// The engine as a program: one request a line in, one response a line out. The API tests compare it with WebAssembly.
#include <iostream>
#include <string>

#include "api/session.hpp"

int main() {
  tussle::api::Session session;
  for (std::string request; std::getline(std::cin, request);) std::cout << session.call(request) << '\n' << std::flush;
}
