# The include root and the warnings that every target of the project compiles with.
function(banrye_compile_settings target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${BANRYE_WERROR}>:-Werror>)
endfunction()

# Sets `result` to the .cpp files of the folders given and of those below them, from the project's
# root. A subfolder with a CMakeLists.txt of its own is left to that file.
function(banrye_find_sources result)
  set(sources "")
  foreach(folder IN LISTS ARGN)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB children CONFIGURE_DEPENDS LIST_DIRECTORIES true ${folder}/*)
    foreach(child IN LISTS children)
      if(child MATCHES "\\.cpp$")
        file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${child})
        list(APPEND sources ${source})
      elseif(IS_DIRECTORY ${child} AND NOT EXISTS ${child}/CMakeLists.txt)
        banrye_find_sources(below ${child})
        list(APPEND sources ${below})
      endif()
    endforeach()
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# banrye_add_sources(<target> <folder>...)
#
# Under BANRYE_UNITY they become one translation unit. Parsing and instantiating the library headers
# is most of the cost of a file, both to the compiler and to clang-tidy.
function(banrye_add_sources target)
  banrye_find_sources(sources ${ARGN})
  if(BANRYE_UNITY)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    list(JOIN sources "" includes)
    set(sources ${PROJECT_BINARY_DIR}/unity/${target}.cpp)
    file(CONFIGURE OUTPUT ${sources} CONTENT "${includes}")
  else()
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
  endif()
  target_sources(${target} PRIVATE ${sources})
endfunction()

# The current folder as the static library banrye::<name>.
function(banrye_library name)
  add_library(banrye_${name} STATIC)
  add_library(banrye::${name} ALIAS banrye_${name})
  set_target_properties(banrye_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(banrye_${name} PUBLIC cxx_std_20)
  banrye_compile_settings(banrye_${name})
  banrye_add_sources(banrye_${name} ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# Enters the nearest subfolders of `folder` that have a CMakeLists.txt.
function(banrye_add_subdirectories folder)
  file(GLOB children CONFIGURE_DEPENDS LIST_DIRECTORIES true ${folder}/*)
  foreach(child IN LISTS children)
    if(EXISTS ${child}/CMakeLists.txt)
      add_subdirectory(${child})
    elseif(IS_DIRECTORY ${child})
      banrye_add_subdirectories(${child})
    endif()
  endforeach()
endfunction()
