package collision.lesson1;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.LessonTest;
import collision.shapes.Circle;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from CircleLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 1: two circles")
class CircleCollisionTest {
  @Nested
  @DisplayName("Step 1: Left and right")
  class Step1 {
    @Test
    @DisplayName("1.1 Side by side, overlapping")
    void sideBySideOverlapping() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(180, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.2 Side by side, with a gap")
    void sideBySideWithAGap() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(220, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.3 A small one overlapping a big one")
    void aSmallOneOverlappingABigOne() {
      Circle a = new Circle(100, 100, 20);
      Circle b = new Circle(190, 100, 80);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.4 A small one beside a big one")
    void aSmallOneBesideABigOne() {
      Circle a = new Circle(100, 100, 20);
      Circle b = new Circle(210, 100, 80);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.5 A small one inside a big one")
    void aSmallOneInsideABigOne() {
      Circle a = new Circle(100, 100, 80);
      Circle b = new Circle(120, 100, 20);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.6 The same circle twice")
    void theSameCircleTwice() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.7 Side by side, overlapping")
    void sideBySideOverlapping2() {
      Circle a = new Circle(180, 100, 50);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.8 Side by side, with a gap")
    void sideBySideWithAGap2() {
      Circle a = new Circle(220, 100, 50);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.9 A small one overlapping a big one")
    void aSmallOneOverlappingABigOne2() {
      Circle a = new Circle(190, 100, 80);
      Circle b = new Circle(100, 100, 20);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.10 A small one beside a big one")
    void aSmallOneBesideABigOne2() {
      Circle a = new Circle(210, 100, 80);
      Circle b = new Circle(100, 100, 20);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.11 A small one inside a big one")
    void aSmallOneInsideABigOne2() {
      Circle a = new Circle(120, 100, 20);
      Circle b = new Circle(100, 100, 80);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.12 Side by side, overlapping")
    void sideBySideOverlapping3() {
      Circle a = new Circle(-181, 44, 78);
      Circle b = new Circle(-72, 44, 46);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.13 Side by side, with a gap")
    void sideBySideWithAGap3() {
      Circle a = new Circle(39, -80, 82);
      Circle b = new Circle(315, -80, 77);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.14 Side by side, with a gap")
    void sideBySideWithAGap4() {
      Circle a = new Circle(319, -170, 63);
      Circle b = new Circle(421, -170, 24);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.15 Side by side, overlapping")
    void sideBySideOverlapping4() {
      Circle a = new Circle(114, -147.75, 29);
      Circle b = new Circle(211, -147.75, 79);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.16 Side by side, with a gap")
    void sideBySideWithAGap5() {
      Circle a = new Circle(3, -44, 18);
      Circle b = new Circle(-66, -44, 34);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.17 Side by side, overlapping")
    void sideBySideOverlapping5() {
      Circle a = new Circle(358.5, 120, 90);
      Circle b = new Circle(262.5, 120, 67);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.18 Side by side, overlapping")
    void sideBySideOverlapping6() {
      Circle a = new Circle(380.5, 293, 77);
      Circle b = new Circle(304.5, 293, 26);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.19 Side by side, overlapping")
    void sideBySideOverlapping7() {
      Circle a = new Circle(100, 176, 35);
      Circle b = new Circle(145, 176, 38);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.20 Side by side, overlapping")
    void sideBySideOverlapping8() {
      Circle a = new Circle(274, 88.25, 89);
      Circle b = new Circle(287, 88.25, 89);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.21 Side by side, with a gap")
    void sideBySideWithAGap6() {
      Circle a = new Circle(11, -122.75, 53);
      Circle b = new Circle(-142, -122.75, 42);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.22 Side by side, with a gap")
    void sideBySideWithAGap7() {
      Circle a = new Circle(-300, 166.25, 47);
      Circle b = new Circle(-184, 166.25, 44);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.23 Side by side, with a gap")
    void sideBySideWithAGap8() {
      Circle a = new Circle(140, -71, 38);
      Circle b = new Circle(227, -71, 30);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 2: Above and below")
  class Step2 {
    @Test
    @DisplayName("2.1 One above the other, with a gap")
    void oneAboveTheOtherWithAGap() {
      Circle a = new Circle(100, 100, 30);
      Circle b = new Circle(100, 200, 50);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.2 One above the other, overlapping")
    void oneAboveTheOtherOverlapping() {
      Circle a = new Circle(100, 100, 30);
      Circle b = new Circle(100, 170, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.3 Either side of y = 0, with a gap")
    void eitherSideOfY0WithAGap() {
      Circle a = new Circle(-40, -50, 30);
      Circle b = new Circle(-40, 50, 40);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.4 Either side of y = 0, overlapping")
    void eitherSideOfY0Overlapping() {
      Circle a = new Circle(-40, -30, 30);
      Circle b = new Circle(-40, 30, 40);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.5 One above the other, with a gap")
    void oneAboveTheOtherWithAGap2() {
      Circle a = new Circle(100, 200, 50);
      Circle b = new Circle(100, 100, 30);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.6 One above the other, overlapping")
    void oneAboveTheOtherOverlapping2() {
      Circle a = new Circle(100, 170, 50);
      Circle b = new Circle(100, 100, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.7 Either side of y = 0, with a gap")
    void eitherSideOfY0WithAGap2() {
      Circle a = new Circle(-40, 50, 40);
      Circle b = new Circle(-40, -50, 30);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.8 Either side of y = 0, overlapping")
    void eitherSideOfY0Overlapping2() {
      Circle a = new Circle(-40, 30, 40);
      Circle b = new Circle(-40, -30, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.9 One above the other, overlapping")
    void oneAboveTheOtherOverlapping3() {
      Circle a = new Circle(-40, 343, 89);
      Circle b = new Circle(-40, 380, 52);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.10 One above the other, with a gap")
    void oneAboveTheOtherWithAGap3() {
      Circle a = new Circle(-34, 257, 84);
      Circle b = new Circle(-34, -49, 83);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.11 One above the other, with a gap")
    void oneAboveTheOtherWithAGap4() {
      Circle a = new Circle(188, -42.75, 57);
      Circle b = new Circle(188, -160.75, 47);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.12 One above the other, overlapping")
    void oneAboveTheOtherOverlapping4() {
      Circle a = new Circle(358, -57, 29);
      Circle b = new Circle(358, -103, 34);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.13 One above the other, with a gap")
    void oneAboveTheOtherWithAGap5() {
      Circle a = new Circle(-58, 35, 19);
      Circle b = new Circle(-58, -83, 72);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.14 One above the other, overlapping")
    void oneAboveTheOtherOverlapping5() {
      Circle a = new Circle(315, -162, 67);
      Circle b = new Circle(315, -132, 36);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.15 One above the other, overlapping")
    void oneAboveTheOtherOverlapping6() {
      Circle a = new Circle(167.5, 400, 47);
      Circle b = new Circle(167.5, 400, 38);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.16 One above the other, with a gap")
    void oneAboveTheOtherWithAGap6() {
      Circle a = new Circle(292, -146.75, 62);
      Circle b = new Circle(292, -5.75, 65);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.17 One above the other, with a gap")
    void oneAboveTheOtherWithAGap7() {
      Circle a = new Circle(180, 416.25, 50);
      Circle b = new Circle(180, 331.25, 22);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.18 One above the other, overlapping")
    void oneAboveTheOtherOverlapping7() {
      Circle a = new Circle(-35, 351, 35);
      Circle b = new Circle(-35, 290, 87);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.19 One above the other, overlapping")
    void oneAboveTheOtherOverlapping8() {
      Circle a = new Circle(-29.5, -40.75, 20);
      Circle b = new Circle(-29.5, -77.75, 24);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.20 One above the other, with a gap")
    void oneAboveTheOtherWithAGap8() {
      Circle a = new Circle(-109, 149, 69);
      Circle b = new Circle(-109, 309, 63);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 3: At an angle")
  class Step3 {
    @Test
    @DisplayName("3.1 On a falling diagonal, with a gap")
    void onAFallingDiagonalWithAGap() {
      Circle a = new Circle(100, 100, 40);
      Circle b = new Circle(170, 170, 40);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.2 On a rising diagonal, with a gap")
    void onARisingDiagonalWithAGap() {
      Circle a = new Circle(100, 200, 30);
      Circle b = new Circle(180, 130, 60);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.3 On a falling diagonal, overlapping")
    void onAFallingDiagonalOverlapping() {
      Circle a = new Circle(100, 100, 40);
      Circle b = new Circle(150, 150, 40);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.4 On a rising diagonal, overlapping")
    void onARisingDiagonalOverlapping() {
      Circle a = new Circle(100, 200, 30);
      Circle b = new Circle(160, 150, 60);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.5 One inside the other, off centre")
    void oneInsideTheOtherOffCentre() {
      Circle a = new Circle(100, 100, 90);
      Circle b = new Circle(130, 80, 10);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.6 Tiny circles, overlapping")
    void tinyCirclesOverlapping() {
      Circle a = new Circle(0.25, 0.25, 0.25);
      Circle b = new Circle(0.5, 0.625, 0.375);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.7 Tiny circles, with a gap")
    void tinyCirclesWithAGap() {
      Circle a = new Circle(0.25, 0.25, 0.125);
      Circle b = new Circle(0.625, 0.5, 0.25);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.8 On a falling diagonal, with a gap")
    void onAFallingDiagonalWithAGap2() {
      Circle a = new Circle(170, 170, 40);
      Circle b = new Circle(100, 100, 40);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.9 On a rising diagonal, with a gap")
    void onARisingDiagonalWithAGap2() {
      Circle a = new Circle(180, 130, 60);
      Circle b = new Circle(100, 200, 30);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.10 On a falling diagonal, overlapping")
    void onAFallingDiagonalOverlapping2() {
      Circle a = new Circle(150, 150, 40);
      Circle b = new Circle(100, 100, 40);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.11 On a rising diagonal, overlapping")
    void onARisingDiagonalOverlapping2() {
      Circle a = new Circle(160, 150, 60);
      Circle b = new Circle(100, 200, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.12 One inside the other, off centre")
    void oneInsideTheOtherOffCentre2() {
      Circle a = new Circle(130, 80, 10);
      Circle b = new Circle(100, 100, 90);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.13 Tiny circles, overlapping")
    void tinyCirclesOverlapping2() {
      Circle a = new Circle(0.5, 0.625, 0.375);
      Circle b = new Circle(0.25, 0.25, 0.25);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.14 Tiny circles, with a gap")
    void tinyCirclesWithAGap2() {
      Circle a = new Circle(0.625, 0.5, 0.25);
      Circle b = new Circle(0.25, 0.25, 0.125);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.15 At an angle, overlapping")
    void atAnAngleOverlapping() {
      Circle a = new Circle(-54, 306, 35);
      Circle b = new Circle(4, 380, 65);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.16 At an angle, with a gap")
    void atAnAngleWithAGap() {
      Circle a = new Circle(-192, 310, 73);
      Circle b = new Circle(-315, 260, 31);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.17 At an angle, overlapping")
    void atAnAngleOverlapping2() {
      Circle a = new Circle(188.5, 183, 42);
      Circle b = new Circle(214.5, 104, 49);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.18 At an angle, with a gap")
    void atAnAngleWithAGap2() {
      Circle a = new Circle(-68, 292, 24);
      Circle b = new Circle(-131, 246, 11);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.19 At an angle, with a gap")
    void atAnAngleWithAGap3() {
      Circle a = new Circle(-80, -2, 13);
      Circle b = new Circle(28, 102, 43);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.20 At an angle, with a gap")
    void atAnAngleWithAGap4() {
      Circle a = new Circle(-197, 156.25, 79);
      Circle b = new Circle(-107, 305.25, 78);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.21 At an angle, overlapping")
    void atAnAngleOverlapping3() {
      Circle a = new Circle(9, -180.75, 25);
      Circle b = new Circle(11, -178.75, 37);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.22 At an angle, overlapping")
    void atAnAngleOverlapping4() {
      Circle a = new Circle(142.5, 42.25, 75);
      Circle b = new Circle(113.5, 61.25, 21);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.23 At an angle, overlapping")
    void atAnAngleOverlapping5() {
      Circle a = new Circle(87.5, -154, 44);
      Circle b = new Circle(73.5, -178, 43);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.24 At an angle, with a gap")
    void atAnAngleWithAGap5() {
      Circle a = new Circle(-137, -146, 50);
      Circle b = new Circle(-221, -219, 54);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.25 At an angle, overlapping")
    void atAnAngleOverlapping6() {
      Circle a = new Circle(-171, 416, 50);
      Circle b = new Circle(-145, 377, 64);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.26 At an angle, with a gap")
    void atAnAngleWithAGap6() {
      Circle a = new Circle(257.5, 215, 43);
      Circle b = new Circle(220.5, 136, 34);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 4: Just touching")
  class Step4 {
    @Test
    @DisplayName("4.1 Side by side, just touching")
    void sideBySideJustTouching() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(180, 100, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.2 One above the other, just touching")
    void oneAboveTheOtherJustTouching() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(100, 180, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.3 Touching on a falling diagonal")
    void touchingOnAFallingDiagonal() {
      Circle a = new Circle(100, 100, 20);
      Circle b = new Circle(130, 140, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.4 Touching on a rising diagonal")
    void touchingOnARisingDiagonal() {
      Circle a = new Circle(100, 100, 20);
      Circle b = new Circle(140, 70, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.5 Almost touching, with a tiny gap")
    void almostTouchingWithATinyGap() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(180.25, 100, 30);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.6 Overlapping by a sliver")
    void overlappingByASliver() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(179.75, 100, 30);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.7 A point (radius 0) on the edge")
    void aPointRadius0OnTheEdge() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(130, 140, 0);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.8 A point (radius 0) inside")
    void aPointRadius0Inside() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(110, 90, 0);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.9 A point (radius 0) outside")
    void aPointRadius0Outside() {
      Circle a = new Circle(100, 100, 50);
      Circle b = new Circle(145, 145, 0);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.10 Two points in the same place")
    void twoPointsInTheSamePlace() {
      Circle a = new Circle(100, 100, 0);
      Circle b = new Circle(100, 100, 0);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.11 Side by side, just touching")
    void sideBySideJustTouching2() {
      Circle a = new Circle(180, 100, 30);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.12 One above the other, just touching")
    void oneAboveTheOtherJustTouching2() {
      Circle a = new Circle(100, 180, 30);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.13 Touching on a falling diagonal")
    void touchingOnAFallingDiagonal2() {
      Circle a = new Circle(130, 140, 30);
      Circle b = new Circle(100, 100, 20);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.14 Touching on a rising diagonal")
    void touchingOnARisingDiagonal2() {
      Circle a = new Circle(140, 70, 30);
      Circle b = new Circle(100, 100, 20);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.15 Almost touching, with a tiny gap")
    void almostTouchingWithATinyGap2() {
      Circle a = new Circle(180.25, 100, 30);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.16 Overlapping by a sliver")
    void overlappingByASliver2() {
      Circle a = new Circle(179.75, 100, 30);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.17 A point (radius 0) on the edge")
    void aPointRadius0OnTheEdge2() {
      Circle a = new Circle(130, 140, 0);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.18 A point (radius 0) inside")
    void aPointRadius0Inside2() {
      Circle a = new Circle(110, 90, 0);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.19 A point (radius 0) outside")
    void aPointRadius0Outside2() {
      Circle a = new Circle(145, 145, 0);
      Circle b = new Circle(100, 100, 50);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.20 Two circles, just touching")
    void twoCirclesJustTouching() {
      Circle a = new Circle(-177, -74, 47);
      Circle b = new Circle(-197, -122, 5);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.21 Two circles, with a tiny gap")
    void twoCirclesWithATinyGap() {
      Circle a = new Circle(-140, 144, 74);
      Circle b = new Circle(-46, 144, 19.25);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.22 Two circles, just touching")
    void twoCirclesJustTouching2() {
      Circle a = new Circle(-133, -15, 58);
      Circle b = new Circle(-173, -57, 0);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.23 Two circles, with a tiny gap")
    void twoCirclesWithATinyGap2() {
      Circle a = new Circle(251.5, 198, 70.5);
      Circle b = new Circle(351.5, 198, 29);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.24 Two circles, with a tiny gap")
    void twoCirclesWithATinyGap3() {
      Circle a = new Circle(-214.5, 7, 102.5);
      Circle b = new Circle(-90.5, 7, 21);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.25 Two circles, with a tiny gap")
    void twoCirclesWithATinyGap4() {
      Circle a = new Circle(356, 251.25, 66);
      Circle b = new Circle(234, 251.25, 55.75);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.26 Two circles, just touching")
    void twoCirclesJustTouching3() {
      Circle a = new Circle(31, 203, 117);
      Circle b = new Circle(-77, 158, 0);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.27 Two circles, with a tiny gap")
    void twoCirclesWithATinyGap5() {
      Circle a = new Circle(-53, -37.75, 17);
      Circle b = new Circle(-11, -93.75, 52.75);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.28 Two circles, just touching")
    void twoCirclesJustTouching4() {
      Circle a = new Circle(-122.5, 37, 60);
      Circle b = new Circle(-42.5, 97, 40);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.29 Two circles, with a tiny gap")
    void twoCirclesWithATinyGap6() {
      Circle a = new Circle(380.5, 226, 131.75);
      Circle b = new Circle(380.5, 366, 8);
      assertThat(CircleCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.30 Two circles, just touching")
    void twoCirclesJustTouching5() {
      Circle a = new Circle(334, 56, 19);
      Circle b = new Circle(274, -7, 68);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.31 Two circles, just touching")
    void twoCirclesJustTouching6() {
      Circle a = new Circle(179, 250, 0);
      Circle b = new Circle(218, 302, 65);
      assertThat(CircleCollision.collides(a, b)).isTrue();
    }
  }
}
