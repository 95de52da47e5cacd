# The include root and the warnings that every target of the project compiles with.
function(banrye_compile_settings target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${BANRYE_WERROR}>:-Werror>)
endfunction()

# Adds the .cpp files of `folder` and of the folders below it to `target`. A subfolder with a
# CMakeLists.txt of its own is left to that file.
#
# Each folder becomes one translation unit: parsing library headers once per file would triple
# the time of the first build and of clang-tidy.
function(banrye_add_sources target folder)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.cpp)
  if(sources AND BANRYE_UNITY)
    file(RELATIVE_PATH unit ${PROJECT_SOURCE_DIR} ${folder})
    set(unit ${PROJECT_BINARY_DIR}/unity/${unit}.cpp)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    list(JOIN sources "" includes)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
    target_sources(${target} PRIVATE ${unit})
  elseif(sources)
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
    target_sources(${target} PRIVATE ${sources})
  endif()
  file(GLOB children CONFIGURE_DEPENDS LIST_DIRECTORIES true ${folder}/*)
  foreach(child IN LISTS children)
    if(IS_DIRECTORY ${child} AND NOT EXISTS ${child}/CMakeLists.txt)
      banrye_add_sources(${target} ${child})
    endif()
  endforeach()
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
