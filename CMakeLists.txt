cmake_minimum_required(VERSION 3.20)
project(tussle LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(TUSSLE_SANITIZE "Build with Clang's AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(TUSSLE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

option(TUSSLE_FUZZ "Build tussle_fuzzer, with Clang's libFuzzer" OFF)
if(TUSSLE_FUZZ)
  # Not fuzzer-no-link, whose tracing of comparisons costs more than it finds in text.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table
                      -fsanitize-coverage-ignorelist=${CMAKE_SOURCE_DIR}/tests/fuzz/engine/not-ours.txt)
endif()

# Descriptors are aggregates that name only the members they need.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# Clang 13, of Emscripten 3.1.5's time, cannot call a consteval operator.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
  add_compile_definitions(consteval=constexpr)
endif()

# Before 3.11, a std::string_view is a key only for `find` and `contains`.
find_package(nlohmann_json 3.10.5 REQUIRED)
# That version's definitions would override the engine's.
set_target_properties(nlohmann_json::nlohmann_json PROPERTIES INTERFACE_COMPILE_DEFINITIONS "")

# The standard library and nlohmann_json take longer to parse than most files here. So they are precompiled, and each
# folder is compiled as one unit: names in anonymous namespaces must differ within a folder.
set(heavy_headers <algorithm> <deque> <functional> <map> <memory> <optional> <set> <span> <variant> <nlohmann/json.hpp>)
# Or ccache could not reuse what was compiled with a precompiled header.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE relative)
    cmake_path(GET relative PARENT_PATH folder)
    string(REPLACE / _ group "${folder}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS cpp/*.cpp)
add_library(tussle_engine STATIC ${engine_sources})
target_include_directories(tussle_engine PUBLIC cpp)
target_link_libraries(tussle_engine PUBLIC nlohmann_json::nlohmann_json)
target_compile_definitions(tussle_engine PUBLIC JSON_NO_IO JSON_USE_IMPLICIT_CONVERSIONS=0)
target_precompile_headers(tussle_engine PRIVATE ${heavy_headers})
compile_by_folder(tussle_engine)

if(EMSCRIPTEN)
  add_subdirectory(bindings)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
  add_subdirectory(tests/fuzz/engine)
endif()
