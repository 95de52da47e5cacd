include(${PROJECT_SOURCE_DIR}/cmake/guest.cmake)

banrye_guest_objects(native_host_objects)
banrye_guest_library(native_host native_host_objects)
