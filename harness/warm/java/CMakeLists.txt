file(GLOB sources CONFIGURE_DEPENDS *.java)
banrye_embed(banrye_harness java_host BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${sources})
