<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>collision</groupId>
    <artifactId>collision-course</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>lesson7-fast-circles</artifactId>

  <properties>
    <sketch.class>collision.lesson7.TimeOfImpactSketch</sketch.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>collision</groupId>
      <artifactId>kit</artifactId>
    </dependency>
  </dependencies>
</project>
