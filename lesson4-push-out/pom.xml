<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>collision</groupId>
    <artifactId>collision-course</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>lesson4-push-out</artifactId>

  <properties>
    <sketch.class>collision.lesson4.PushOutSketch</sketch.class>
    <skip.sketch>false</skip.sketch>
    <sources>${lesson.sources}</sources>
    <maven.test.skip>${skip.lesson.tests}</maven.test.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>collision</groupId>
      <artifactId>kit</artifactId>
    </dependency>
  </dependencies>
</project>
