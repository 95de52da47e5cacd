cmake_minimum_required(VERSION 3.25)
project(banrye VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Finds the smallest input on which a contest solution is wrong")

option(BANRYE_DEVELOPER "Build the tests, properties, fuzz targets and benchmarks" OFF)
option(BANRYE_UNITY "Compile each folder as one translation unit" ON)
set(BANRYE_BLOG_DIR "" CACHE PATH "Folder with the original puyo.cpp and link.cpp")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/targets.cmake)
include(cmake/embed.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(games)
add_subdirectory(reference)
add_subdirectory(optimized)
add_subdirectory(harness)
add_subdirectory(problems)
add_subdirectory(cli)

if(BANRYE_DEVELOPER)
  enable_testing()
  include(cmake/testing.cmake)
  add_subdirectory(tests)
  add_subdirectory(properties)
  add_subdirectory(fuzz)
  add_subdirectory(bench)
endif()

include(cmake/install.cmake)
