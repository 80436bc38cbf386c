<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>collision</groupId>
  <artifactId>collision-course</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <name>Collision Course</name>

  <modules>
    <module>lesson1-circles</module>
    <module>lesson2-rects</module>
    <module>lesson3-circle-rect</module>
    <module>lesson4-push-out</module>
    <module>lesson5-bounce</module>
    <module>lesson6-circle-segment</module>
    <module>lesson7-fast-circles</module>
    <module>lesson8-polygons</module>
    <module>game</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>

    <!-- A student's run: the lessons' tests and none of the project's. The profiles change this. -->
    <lesson.packaging>jar</lesson.packaging>
    <sources>**/*.java</sources>
    <lesson.sources>**/*.java</lesson.sources>
    <skip.lesson.tests>false</skip.lesson.tests>
    <skip.project.tests>true</skip.project.tests>
    <skip.sketch>true</skip.sketch>
    <test.timeouts>disabled_on_debug</test.timeouts>

    <!-- Options of the sketch command: -Dwatch, -Dreference and -Dfps. -->
    <watch>false</watch>
    <reference>false</reference>
    <fps>false</fps>

    <!-- The last google-java-format that runs on JDK 17. -->
    <formatter.version>1.28.0</formatter.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>collision</groupId>
        <artifactId>kit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- IDEs' test runners need the one that matches Jupiter. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <includes>
              <include>${sources}</include>
            </includes>
            <!-- Maven prints each error twice, and later errors mostly follow from the first. -->
            <compilerArgs>
              <arg>-Xmaxerrs</arg>
              <arg>3</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <!-- With no -pl this ends in [], and later lessons that are not started stay quiet. -->
            <systemPropertyVariables>
              <java.awt.headless>true</java.awt.headless>
              <lessons.asked.for>-pl ${session.request.selectedProjects}</lessons.asked.for>
              <junit.jupiter.execution.timeout.mode>${test.timeouts}</junit.jupiter.execution.timeout.mode>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
          <configuration>
            <executable>${java.home}/bin/java</executable>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>outside</id>
      <activation>
        <property>
          <name>!inside</name>
        </property>
      </activation>
      <modules>
        <module>kit</module>
      </modules>
    </profile>

    <!-- Editors run "mvn -f" on a lesson's own pom, which leaves this one's modules out. So a
         lesson's .mvn/jvm.config sets "inside", and that lesson lists the kit itself. Only a
         module with pom packaging may do that, and it must be told to compile and test. -->
    <profile>
      <id>inside</id>
      <activation>
        <file>
          <exists>${basedir}/src/main/java</exists>
        </file>
        <property>
          <name>inside</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <goals>
                  <goal>compile</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>default-test</id>
                <goals>
                  <goal>test</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- A module with a README of its own is a lesson. -->
    <profile>
      <id>lesson</id>
      <activation>
        <file>
          <exists>${basedir}/README.md</exists>
        </file>
      </activation>
      <properties>
        <skip.sketch>false</skip.sketch>
        <sources>${lesson.sources}</sources>
        <maven.test.skip>${skip.lesson.tests}</maven.test.skip>
      </properties>
    </profile>

    <!-- The kit compiles a lesson and its tests, to explain errors as the sketch does. It also makes
         a guarded copy of the answer, which is safe to test in Maven's own JVM. Only the mvn
         command sets classworlds.conf, so an IDE that imports the course sees an ordinary project. -->
    <profile>
      <id>lesson-compiled-by-the-kit</id>
      <activation>
        <file>
          <exists>${basedir}/README.md</exists>
        </file>
        <property>
          <name>classworlds.conf</name>
        </property>
      </activation>
      <properties>
        <maven.main.skip>true</maven.main.skip>
        <phase.of.kit.compile>compile</phase.of.kit.compile>
        <phase.of.test.compile>none</phase.of.test.compile>
        <tested.classes>guarded-classes</tested.classes>
        <forkCount>0</forkCount>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>lesson</id>
                <phase>${phase.of.kit.compile}</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>collision.kit.building.LessonBuild</mainClass>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>${project.basedir}</argument>
                    <argument>${project.artifactId}</argument>
                    <argument>${maven.test.skip}</argument>
                    <argument>-pl ${session.request.selectedProjects}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <phase>${phase.of.test.compile}</phase>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <classesDirectory>${project.build.directory}/${tested.classes}</classesDirectory>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Opens a lesson's sketch. The sketch compiles the answer itself, so it opens even when the
         answer does not compile. -->
    <profile>
      <id>sketch</id>
      <properties>
        <lesson.sources>**/*Sketch.java</lesson.sources>
        <maven.main.skip>false</maven.main.skip>
        <phase.of.kit.compile>test-compile</phase.of.kit.compile>
      </properties>
      <build>
        <defaultGoal>compile exec:exec@sketch</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>sketch</id>
                <configuration>
                  <skip>${skip.sketch}</skip>
                  <inheritIo>true</inheritIo>
                  <arguments>
                    <!-- Processing loads a native library on macOS, which JDK 24 and later warn of. -->
                    <argument>--enable-native-access=ALL-UNNAMED</argument>
                    <!-- The optimising compiler would take a core from the first saves and frames. -->
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>-XX:CompileThresholdScaling=0.4</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>-Dwatch=${watch}</argument>
                    <argument>-Dreference=${reference}</argument>
                    <argument>-Dfps=${fps}</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>${sketch.class}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The project's own build. It leaves the lessons' answer files alone, so it passes whatever
         was last typed into them. -->
    <profile>
      <id>solutions</id>
      <modules>
        <module>solutions</module>
        <module>instructor</module>
      </modules>
      <properties>
        <lesson.sources>**/*Sketch.java</lesson.sources>
        <skip.lesson.tests>true</skip.lesson.tests>
        <skip.project.tests>false</skip.project.tests>
        <test.timeouts>disabled</test.timeouts>
        <maven.main.skip>false</maven.main.skip>
        <phase.of.kit.compile>none</phase.of.kit.compile>
        <phase.of.test.compile>test-compile</phase.of.test.compile>
        <tested.classes>classes</tested.classes>
        <forkCount>1</forkCount>
      </properties>
      <build>
        <plugins>
          <!-- .mvn/maven.config silences Surefire for students. Here its report is wanted. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>properties-maven-plugin</artifactId>
            <version>1.2.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>set-system-properties</goal>
                </goals>
                <configuration>
                  <properties>
                    <org.slf4j.simpleLogger.log.org.apache.maven.plugin.surefire>info</org.slf4j.simpleLogger.log.org.apache.maven.plugin.surefire>
                    <org.slf4j.simpleLogger.log.org.apache.maven.plugin.compiler>warn</org.slf4j.simpleLogger.log.org.apache.maven.plugin.compiler>
                    <!-- Maven 4's names for the same. -->
                    <maven.logger.log.org.apache.maven.plugin.surefire>info</maven.logger.log.org.apache.maven.plugin.surefire>
                    <maven.logger.log.org.apache.maven.plugin.compiler>warn</maven.logger.log.org.apache.maven.plugin.compiler>
                  </properties>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <fork>true</fork>
                  <compilerArgs combine.self="override">
                    <arg>-Xlint:all</arg>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne</arg>
                    <arg>-J-XX:TieredStopAtLevel=1</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.main=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.model=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.processing=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED</arg>
                    <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED</arg>
                    <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED</arg>
                    <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.comp=ALL-UNNAMED</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- The formatter and Checkstyle run once, from the root, over every module. The starters
               are checked as checkpoint 0. -->
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <inherited>false</inherited>
            <configuration>
              <java>
                <includes>
                  <include>kit/src/**/*.java</include>
                  <include>lesson*/src/**/*Sketch.java</include>
                  <include>lesson*/src/**/*Test.java</include>
                  <include>game/src/**/*.java</include>
                  <include>solutions/src/**/*.java</include>
                  <include>instructor/src/**/*.java</include>
                </includes>
                <googleJavaFormat>
                  <version>${formatter.version}</version>
                  <reflowLongStrings>true</reflowLongStrings>
                </googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <inherited>false</inherited>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <configuration>
              <configLocation>config/checkstyle.xml</configLocation>
              <sourceDirectories>
                <directory>${project.basedir}</directory>
              </sourceDirectories>
              <includes>kit/src/**/*.java,lesson*/src/**/*Sketch.java,lesson*/src/**/*Test.java,game/src/**/*.java,solutions/src/**/*.java,instructor/src/**/*.java</includes>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The top folder has a README too, and is no lesson. -->
    <profile>
      <id>top</id>
      <activation>
        <file>
          <exists>${basedir}/kit/pom.xml</exists>
        </file>
      </activation>
      <properties>
        <skip.sketch>true</skip.sketch>
        <phase.of.kit.compile>none</phase.of.kit.compile>
      </properties>
    </profile>

    <!-- A debugger needs a JVM of its own to attach to. -->
    <profile>
      <id>debug</id>
      <activation>
        <property>
          <name>maven.surefire.debug</name>
        </property>
      </activation>
      <properties>
        <forkCount>1</forkCount>
      </properties>
    </profile>

    <!-- Spotless refuses the older formatter on JDK 25. -->
    <profile>
      <id>jdk25</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>
  </profiles>
</project>
