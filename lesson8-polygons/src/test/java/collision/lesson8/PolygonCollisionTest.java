package collision.lesson8;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.LessonTest;
import collision.shapes.Polygon;
import collision.shapes.Vector2;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from PolygonLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 8: two polygons")
class PolygonCollisionTest {
  @Nested
  @DisplayName("Step 1: Left and right")
  class Step1 {
    @Test
    @DisplayName("1.1 Side by side, with a gap")
    void sideBySideWithAGap() {
      Polygon a =
          new Polygon(List.of(new Vector2(20, 110), new Vector2(80, 130), new Vector2(30, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(180, 140), new Vector2(110, 190)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.2 Side by side, overlapping")
    void sideBySideOverlapping() {
      Polygon a =
          new Polygon(List.of(new Vector2(40, 110), new Vector2(130, 140), new Vector2(50, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(180, 140), new Vector2(110, 190)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.3 Only the first corner reaches")
    void onlyTheFirstCornerReaches() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(130, 140),
                  new Vector2(60, 170),
                  new Vector2(30, 140),
                  new Vector2(60, 110)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.4 Only the last of five corners reaches")
    void onlyTheLastOfFiveCornersReaches() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(60, 180),
                  new Vector2(20, 160),
                  new Vector2(20, 120),
                  new Vector2(60, 100),
                  new Vector2(130, 140)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(180, 140), new Vector2(110, 190)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.5 Both left of x = 0, with a gap")
    void bothLeftOfX0WithAGap() {
      Polygon a =
          new Polygon(List.of(new Vector2(-160, 20), new Vector2(-110, 50), new Vector2(-150, 90)));
      Polygon b =
          new Polygon(List.of(new Vector2(-90, 10), new Vector2(-30, 40), new Vector2(-80, 100)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.6 Side by side, with a gap")
    void sideBySideWithAGap2() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(180, 140), new Vector2(110, 190)));
      Polygon b =
          new Polygon(List.of(new Vector2(20, 110), new Vector2(80, 130), new Vector2(30, 180)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.7 Side by side, overlapping")
    void sideBySideOverlapping2() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(180, 140), new Vector2(110, 190)));
      Polygon b =
          new Polygon(List.of(new Vector2(40, 110), new Vector2(130, 140), new Vector2(50, 180)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.8 Only the first corner reaches")
    void onlyTheFirstCornerReaches2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(130, 140),
                  new Vector2(60, 170),
                  new Vector2(30, 140),
                  new Vector2(60, 110)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.9 Only the last of five corners reaches")
    void onlyTheLastOfFiveCornersReaches2() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(180, 140), new Vector2(110, 190)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(60, 180),
                  new Vector2(20, 160),
                  new Vector2(20, 120),
                  new Vector2(60, 100),
                  new Vector2(130, 140)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.10 Both left of x = 0, with a gap")
    void bothLeftOfX0WithAGap2() {
      Polygon a =
          new Polygon(List.of(new Vector2(-90, 10), new Vector2(-30, 40), new Vector2(-80, 100)));
      Polygon b =
          new Polygon(List.of(new Vector2(-160, 20), new Vector2(-110, 50), new Vector2(-150, 90)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.11 Side by side, overlapping")
    void sideBySideOverlapping3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-162.5, 230), new Vector2(-142.5, 170), new Vector2(-210.5, 194)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-186.5, 146), new Vector2(-186.5, 286), new Vector2(-290.5, 214)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.12 On a diagonal, with a gap")
    void onADiagonalWithAGap() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(352, 58.25), new Vector2(280, 134.25), new Vector2(280, -29.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(252, 206.25),
                  new Vector2(200, 242.25),
                  new Vector2(152, 206.25),
                  new Vector2(216, 182.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.13 Side by side, with a gap")
    void sideBySideWithAGap3() {
      Polygon a =
          new Polygon(List.of(new Vector2(-160, 35), new Vector2(-148, -21), new Vector2(-96, 19)));
      Polygon b =
          new Polygon(List.of(new Vector2(-72, -41), new Vector2(-72, 71), new Vector2(4, 7)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.14 Side by side, overlapping")
    void sideBySideOverlapping4() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(294.5, 71),
                  new Vector2(354.5, 23),
                  new Vector2(326.5, -17),
                  new Vector2(254.5, 23)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(170.5, 19), new Vector2(262.5, 63), new Vector2(262.5, -57)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.15 Side by side, with a gap")
    void sideBySideWithAGap4() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(-78, -178), new Vector2(-170, -258), new Vector2(-170, -138)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(-182, -186), new Vector2(-230, -158), new Vector2(-230, -206)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.16 Side by side, overlapping")
    void sideBySideOverlapping5() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(242.5, -100),
                  new Vector2(166.5, -84),
                  new Vector2(166.5, -224),
                  new Vector2(222.5, -200)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(174.5, -164), new Vector2(130.5, -208), new Vector2(106.5, -140)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.17 Side by side, overlapping")
    void sideBySideOverlapping6() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(161, 17),
                  new Vector2(161, -123),
                  new Vector2(77, -123),
                  new Vector2(77, 17)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-7, -79),
                  new Vector2(49, -131),
                  new Vector2(93, -79),
                  new Vector2(33, -55)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.18 Side by side, overlapping")
    void sideBySideOverlapping7() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(167.5, 69), new Vector2(167.5, -3), new Vector2(215.5, 33)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(275.5, -43),
                  new Vector2(203.5, -43),
                  new Vector2(203.5, 109),
                  new Vector2(275.5, 109)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.19 Side by side, overlapping")
    void sideBySideOverlapping8() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(140, -3),
                  new Vector2(224, -19),
                  new Vector2(204, -123),
                  new Vector2(140, -147)));
      Polygon b =
          new Polygon(List.of(new Vector2(124, -43), new Vector2(108, -99), new Vector2(164, -59)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("1.20 Side by side, with a gap")
    void sideBySideWithAGap5() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-208, -175.75),
                  new Vector2(-152, -67.75),
                  new Vector2(-112, -79.75),
                  new Vector2(-112, -255.75),
                  new Vector2(-148, -263.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-60, -107.75), new Vector2(-96, -159.75), new Vector2(-52, -183.75)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.21 Side by side, with a gap")
    void sideBySideWithAGap6() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(32, -143), new Vector2(-60, -75), new Vector2(-60, -223)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(-80, -151), new Vector2(-128, -99), new Vector2(-128, -175)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("1.22 Side by side, with a gap")
    void sideBySideWithAGap7() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(42.5, 73.25), new Vector2(-25.5, 129.25), new Vector2(42.5, 157.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-37.5, 61.25),
                  new Vector2(-37.5, 185.25),
                  new Vector2(-133.5, 137.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 2: Above, below and inside")
  class Step2 {
    @Test
    @DisplayName("2.1 One above the other, with a gap")
    void oneAboveTheOtherWithAGap() {
      Polygon a =
          new Polygon(List.of(new Vector2(120, 20), new Vector2(190, 30), new Vector2(150, 80)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.2 One above the other, overlapping")
    void oneAboveTheOtherOverlapping() {
      Polygon a =
          new Polygon(List.of(new Vector2(120, 50), new Vector2(190, 60), new Vector2(150, 120)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.3 One inside the other")
    void oneInsideTheOther() {
      Polygon a = new Polygon(List.of(new Vector2(1, 1), new Vector2(2, 1), new Vector2(1, 2)));
      Polygon b = new Polygon(List.of(new Vector2(0, 0), new Vector2(5, 0), new Vector2(0, 5)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.4 A star, with no corner inside the other")
    void aStarWithNoCornerInsideTheOther() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 40), new Vector2(160, 140), new Vector2(40, 140)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 170), new Vector2(40, 70), new Vector2(160, 70)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.5 Two bricks with their sides in line")
    void twoBricksWithTheirSidesInLine() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(0, 0), new Vector2(1, 0), new Vector2(1, 2), new Vector2(0, 2)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(0, 1), new Vector2(1, 1), new Vector2(1, 3), new Vector2(0, 3)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.6 One above the other, with a gap")
    void oneAboveTheOtherWithAGap2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(120, 20), new Vector2(190, 30), new Vector2(150, 80)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.7 One above the other, overlapping")
    void oneAboveTheOtherOverlapping2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(120, 50), new Vector2(190, 60), new Vector2(150, 120)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.8 One inside the other")
    void oneInsideTheOther2() {
      Polygon a = new Polygon(List.of(new Vector2(0, 0), new Vector2(5, 0), new Vector2(0, 5)));
      Polygon b = new Polygon(List.of(new Vector2(1, 1), new Vector2(2, 1), new Vector2(1, 2)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.9 A star, with no corner inside the other")
    void aStarWithNoCornerInsideTheOther2() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 170), new Vector2(40, 70), new Vector2(160, 70)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 40), new Vector2(160, 140), new Vector2(40, 140)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.10 Two bricks with their sides in line")
    void twoBricksWithTheirSidesInLine2() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(0, 1), new Vector2(1, 1), new Vector2(1, 3), new Vector2(0, 3)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(0, 0), new Vector2(1, 0), new Vector2(1, 2), new Vector2(0, 2)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.11 On a diagonal, with a gap")
    void onADiagonalWithAGap() {
      Polygon a =
          new Polygon(List.of(new Vector2(283, 229), new Vector2(207, 301), new Vector2(339, 301)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(395, 381),
                  new Vector2(367, 425),
                  new Vector2(319, 385),
                  new Vector2(367, 325)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.12 One right through the other")
    void oneRightThroughTheOther() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(-75, 262), new Vector2(-109, 276), new Vector2(-18, 380)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(-144, 334), new Vector2(-43, 349), new Vector2(-27, 256)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.13 On a diagonal, with a gap")
    void onADiagonalWithAGap2() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(377, -9.75), new Vector2(341, 54.25), new Vector2(301, 14.25)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(121, 78.25), new Vector2(281, 78.25), new Vector2(193, 162.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.14 One inside the other")
    void oneInsideTheOther3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-103.5, -125.75),
                  new Vector2(-223.5, -95.75),
                  new Vector2(-256.5, 33.25),
                  new Vector2(-223.5, 54.25),
                  new Vector2(-82.5, -86.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-172.5, -8.75),
                  new Vector2(-151.5, -35.75),
                  new Vector2(-172.5, -44.75)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.15 One above the other, overlapping")
    void oneAboveTheOtherOverlapping3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-97, 17.25), new Vector2(-205, 29.25), new Vector2(-153, -38.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-229, -18.75),
                  new Vector2(-205, -90.75),
                  new Vector2(-85, -110.75),
                  new Vector2(-69, -18.75)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.16 One right through the other")
    void oneRightThroughTheOther2() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(-15.5, -118), new Vector2(24.5, -238), new Vector2(60.5, -156)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(107.5, -137), new Vector2(-20.5, -163), new Vector2(-18.5, -189)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.17 One above the other, with a gap")
    void oneAboveTheOtherWithAGap3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(296, -250.75),
                  new Vector2(272, -314.75),
                  new Vector2(216, -250.75),
                  new Vector2(272, -214.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(200, -190.75),
                  new Vector2(224, -110.75),
                  new Vector2(332, -90.75),
                  new Vector2(348, -190.75)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.18 One above the other, with a gap")
    void oneAboveTheOtherWithAGap4() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-111.5, 487.25),
                  new Vector2(-111.5, 395.25),
                  new Vector2(68.5, 395.25),
                  new Vector2(68.5, 487.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-15.5, 371.25),
                  new Vector2(-39.5, 335.25),
                  new Vector2(4.5, 319.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.19 One above the other, with a gap")
    void oneAboveTheOtherWithAGap5() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(103, 227),
                  new Vector2(147, 267),
                  new Vector2(167, 207),
                  new Vector2(147, 167)));
      Polygon b =
          new Polygon(List.of(new Vector2(67, 139), new Vector2(195, 139), new Vector2(147, 39)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.20 One above the other, with a gap")
    void oneAboveTheOtherWithAGap6() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(214, 290.25), new Vector2(70, 290.25), new Vector2(118, 390.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(198, 202.25), new Vector2(142, 270.25), new Vector2(126, 218.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("2.21 One above the other, overlapping")
    void oneAboveTheOtherOverlapping4() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(379.5, -52), new Vector2(359.5, 8), new Vector2(435.5, -8)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(299.5, -44),
                  new Vector2(291.5, -80),
                  new Vector2(379.5, -132),
                  new Vector2(471.5, -84),
                  new Vector2(459.5, -44)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("2.22 One right through the other")
    void oneRightThroughTheOther3() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(371.5, 361), new Vector2(239.5, 367), new Vector2(353.5, 253)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(410.5, 400), new Vector2(266.5, 292), new Vector2(302.5, 268)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 3: The sides of a")
  class Step3 {
    @Test
    @DisplayName("3.1 A gap along the first side of a")
    void aGapAlongTheFirstSideOfA() {
      Polygon a = new Polygon(List.of(new Vector2(120, 0), new Vector2(0, 120), new Vector2(0, 0)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.2 A corner through a side of a")
    void aCornerThroughASideOfA() {
      Polygon a = new Polygon(List.of(new Vector2(180, 0), new Vector2(0, 180), new Vector2(0, 0)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.3 A gap along the second side of a")
    void aGapAlongTheSecondSideOfA() {
      Polygon a = new Polygon(List.of(new Vector2(0, 0), new Vector2(120, 0), new Vector2(0, 120)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.4 A gap along the last side of a")
    void aGapAlongTheLastSideOfA() {
      Polygon a = new Polygon(List.of(new Vector2(0, 120), new Vector2(0, 0), new Vector2(120, 0)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.5 The corners of a go anticlockwise")
    void theCornersOfAGoAnticlockwise() {
      Polygon a = new Polygon(List.of(new Vector2(0, 0), new Vector2(0, 120), new Vector2(120, 0)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.6 A turned brick, with a gap")
    void aTurnedBrickWithAGap() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 40),
                  new Vector2(260, 160),
                  new Vector2(230, 200),
                  new Vector2(70, 80)));
      Polygon b =
          new Polygon(List.of(new Vector2(190, 85), new Vector2(220, 30), new Vector2(260, 70)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.7 A turned brick, overlapping")
    void aTurnedBrickOverlapping() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 40),
                  new Vector2(260, 160),
                  new Vector2(230, 200),
                  new Vector2(70, 80)));
      Polygon b =
          new Polygon(List.of(new Vector2(170, 115), new Vector2(200, 50), new Vector2(240, 90)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.8 A gap along the fifth side of a")
    void aGapAlongTheFifthSideOfA() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(0, 120),
                  new Vector2(-30, 60),
                  new Vector2(0, 0),
                  new Vector2(70, -20),
                  new Vector2(130, 0)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.9 Two tiny shapes, with a gap")
    void twoTinyShapesWithAGap() {
      Polygon a =
          new Polygon(List.of(new Vector2(0, 0), new Vector2(0.75, 0), new Vector2(0, 0.75)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(0.625, 0.5), new Vector2(1, 0.625), new Vector2(0.625, 1)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.10 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-39, 277),
                  new Vector2(56, 292),
                  new Vector2(42, 374),
                  new Vector2(-78, 334)));
      Polygon b =
          new Polygon(List.of(new Vector2(-59, 387), new Vector2(-13, 429), new Vector2(-25, 365)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.11 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-198, -48),
                  new Vector2(-105, -141),
                  new Vector2(-180, -216),
                  new Vector2(-273, -123)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(-147, -3), new Vector2(-141, -69), new Vector2(-78, -72)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.12 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(458, 294.25), new Vector2(355, 299.25), new Vector2(439, 173.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(372, 241.25), new Vector2(352, 180.25), new Vector2(319, 262.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.13 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(306, 297),
                  new Vector2(328, 213),
                  new Vector2(242, 195),
                  new Vector2(190, 239)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(204, 291),
                  new Vector2(250, 259),
                  new Vector2(260, 349),
                  new Vector2(200, 359)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.14 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap4() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(199.5, 336), new Vector2(317.5, 300), new Vector2(283.5, 168)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(143.5, 218), new Vector2(217.5, 230), new Vector2(175.5, 174)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.15 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(237, 28),
                  new Vector2(317, -92),
                  new Vector2(252, -118),
                  new Vector2(207, -18)));
      Polygon b =
          new Polygon(List.of(new Vector2(288, 10), new Vector2(333, -38), new Vector2(279, -48)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.16 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap5() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(141.5, 247), new Vector2(39.5, 281), new Vector2(122.5, 340)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(115.5, 199),
                  new Vector2(78.5, 168),
                  new Vector2(53.5, 213),
                  new Vector2(103.5, 243)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.17 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(349, 413),
                  new Vector2(275, 445),
                  new Vector2(232, 348),
                  new Vector2(271, 296)));
      Polygon b =
          new Polygon(List.of(new Vector2(297, 361), new Vector2(330, 300), new Vector2(362, 361)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.18 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping4() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-48.5, 3),
                  new Vector2(-108.5, 63),
                  new Vector2(43.5, 139),
                  new Vector2(73.5, 39)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(-32.5, 121), new Vector2(-28.5, 73), new Vector2(-80.5, 97)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.19 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap6() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(34.5, 371),
                  new Vector2(7.5, 352),
                  new Vector2(44.5, 241),
                  new Vector2(73.5, 244),
                  new Vector2(83.5, 334)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-30.5, 266),
                  new Vector2(-64.5, 268),
                  new Vector2(-38.5, 320),
                  new Vector2(10.5, 293)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("3.20 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping5() {
      Polygon a =
          new Polygon(List.of(new Vector2(121, 180), new Vector2(45, 28), new Vector2(169, 66)));
      Polygon b =
          new Polygon(List.of(new Vector2(121, 120), new Vector2(95, 168), new Vector2(53, 114)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("3.21 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping6() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(14.5, -35),
                  new Vector2(-47.5, -159),
                  new Vector2(32.5, -179),
                  new Vector2(54.5, -85)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-57.5, -119),
                  new Vector2(-99.5, -43),
                  new Vector2(-13.5, -31),
                  new Vector2(0.5, -93)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 4: The sides of b")
  class Step4 {
    @Test
    @DisplayName("4.1 A gap along the first side of b")
    void aGapAlongTheFirstSideOfB() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      Polygon b = new Polygon(List.of(new Vector2(120, 0), new Vector2(0, 120), new Vector2(0, 0)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.2 A corner through a side of b")
    void aCornerThroughASideOfB() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      Polygon b = new Polygon(List.of(new Vector2(180, 0), new Vector2(0, 180), new Vector2(0, 0)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.3 A gap along the second side of b")
    void aGapAlongTheSecondSideOfB() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      Polygon b = new Polygon(List.of(new Vector2(0, 0), new Vector2(120, 0), new Vector2(0, 120)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.4 A gap along the last side of b")
    void aGapAlongTheLastSideOfB() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      Polygon b = new Polygon(List.of(new Vector2(0, 120), new Vector2(0, 0), new Vector2(120, 0)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.5 The corners of b go anticlockwise")
    void theCornersOfBGoAnticlockwise() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      Polygon b = new Polygon(List.of(new Vector2(0, 0), new Vector2(0, 120), new Vector2(120, 0)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.6 A turned brick, with a gap")
    void aTurnedBrickWithAGap() {
      Polygon a =
          new Polygon(List.of(new Vector2(190, 85), new Vector2(220, 30), new Vector2(260, 70)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 40),
                  new Vector2(260, 160),
                  new Vector2(230, 200),
                  new Vector2(70, 80)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.7 A turned brick, overlapping")
    void aTurnedBrickOverlapping() {
      Polygon a =
          new Polygon(List.of(new Vector2(170, 115), new Vector2(200, 50), new Vector2(240, 90)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 40),
                  new Vector2(260, 160),
                  new Vector2(230, 200),
                  new Vector2(70, 80)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.8 A gap along the fifth side of b")
    void aGapAlongTheFifthSideOfB() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(80, 80),
                  new Vector2(120, 80),
                  new Vector2(120, 120),
                  new Vector2(80, 120)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(0, 120),
                  new Vector2(-30, 60),
                  new Vector2(0, 0),
                  new Vector2(70, -20),
                  new Vector2(130, 0)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.9 Two tiny shapes, with a gap")
    void twoTinyShapesWithAGap() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(0.625, 0.5), new Vector2(1, 0.625), new Vector2(0.625, 1)));
      Polygon b =
          new Polygon(List.of(new Vector2(0, 0), new Vector2(0.75, 0), new Vector2(0, 0.75)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.10 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-40.5, 252.25),
                  new Vector2(-89.5, 229.25),
                  new Vector2(-45.5, 207.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-25.5, 117.25),
                  new Vector2(-2.5, 198.25),
                  new Vector2(-107.5, 163.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.11 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap2() {
      Polygon a =
          new Polygon(List.of(new Vector2(3, 224), new Vector2(-21, 272), new Vector2(26, 283)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(-116, 307), new Vector2(-16, 357), new Vector2(-55, 240)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.12 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(183, -100),
                  new Vector2(197, -157),
                  new Vector2(247, -160),
                  new Vector2(247, -82)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(330, -107),
                  new Vector2(216, -31),
                  new Vector2(260, 35),
                  new Vector2(374, -41)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.13 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(145, 24.25), new Vector2(89, 17.25), new Vector2(128, -21.75)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(208, 53.25), new Vector2(82, 86.25), new Vector2(158, -27.75)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.14 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap4() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-146.5, 203.25),
                  new Vector2(-142.5, 249.25),
                  new Vector2(-105.5, 226.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-94.5, 294.25),
                  new Vector2(-199.5, 224.25),
                  new Vector2(-243.5, 290.25),
                  new Vector2(-138.5, 360.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.15 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(199, 188.25),
                  new Vector2(166, 131.25),
                  new Vector2(124, 113.25),
                  new Vector2(157, 188.25)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(76, 53.25), new Vector2(214, 59.25), new Vector2(94, 179.25)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.16 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap5() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(28.5, 216), new Vector2(94.5, 264), new Vector2(34.5, 288)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-19.5, 258),
                  new Vector2(67.5, 345),
                  new Vector2(4.5, 408),
                  new Vector2(-82.5, 321)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.17 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping3() {
      Polygon a =
          new Polygon(List.of(new Vector2(238, 231), new Vector2(278, 181), new Vector2(318, 261)));
      Polygon b =
          new Polygon(List.of(new Vector2(148, 251), new Vector2(278, 291), new Vector2(212, 159)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.18 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping4() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(-119, 30), new Vector2(-125, -44), new Vector2(-65, -45)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-193, -81),
                  new Vector2(-106, -139),
                  new Vector2(-60, -70),
                  new Vector2(-147, -12)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.19 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping5() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(412, -9.75), new Vector2(364, 22.25), new Vector2(355, -23.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(439, -53.75),
                  new Vector2(427, -84.75),
                  new Vector2(314, -65.75),
                  new Vector2(272, 14.25),
                  new Vector2(301, 38.25)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("4.20 A corner by a slanted side, with a gap")
    void aCornerByASlantedSideWithAGap6() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(44, -133.75),
                  new Vector2(-16, -83.75),
                  new Vector2(-40, -135.75),
                  new Vector2(34, -183.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-48, -239.75),
                  new Vector2(-38, -279.75),
                  new Vector2(70, -295.75),
                  new Vector2(148, -191.75),
                  new Vector2(116, -157.75)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("4.21 A corner by a slanted side, overlapping")
    void aCornerByASlantedSideOverlapping6() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(188, -48),
                  new Vector2(125, -57),
                  new Vector2(116, 12),
                  new Vector2(200, 18)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(197, -111),
                  new Vector2(122, -186),
                  new Vector2(17, -81),
                  new Vector2(92, -6)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 5: Just touching")
  class Step5 {
    @Test
    @DisplayName("5.1 A corner resting on a level side")
    void aCornerRestingOnALevelSide() {
      Polygon a =
          new Polygon(List.of(new Vector2(120, 40), new Vector2(190, 50), new Vector2(150, 100)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.2 A corner touching an upright side")
    void aCornerTouchingAnUprightSide() {
      Polygon a =
          new Polygon(List.of(new Vector2(220, 140), new Vector2(280, 110), new Vector2(270, 190)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.3 Side against side")
    void sideAgainstSide() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 120), new Vector2(100, 200), new Vector2(40, 150)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.4 Corner to corner")
    void cornerToCorner() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(220, 180),
                  new Vector2(280, 180),
                  new Vector2(280, 220),
                  new Vector2(220, 220)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.5 Touching where x is 0")
    void touchingWhereXIs0() {
      Polygon a =
          new Polygon(List.of(new Vector2(0, 40), new Vector2(60, 10), new Vector2(50, 80)));
      Polygon b = new Polygon(List.of(new Vector2(0, 0), new Vector2(0, 90), new Vector2(-60, 50)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.6 Touching where y is 0")
    void touchingWhereYIs0() {
      Polygon a =
          new Polygon(List.of(new Vector2(40, 0), new Vector2(10, 60), new Vector2(80, 50)));
      Polygon b = new Polygon(List.of(new Vector2(0, 0), new Vector2(90, 0), new Vector2(50, -60)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.7 A tiny gap at a level side")
    void aTinyGapAtALevelSide() {
      Polygon a =
          new Polygon(List.of(new Vector2(120, 40), new Vector2(190, 50), new Vector2(150, 99.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.8 A tiny gap at a slanted side")
    void aTinyGapAtASlantedSide() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(180, 159.5), new Vector2(190, 90), new Vector2(250, 130)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(260, 220), new Vector2(100, 220)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.9 A sliver over a slanted side")
    void aSliverOverASlantedSide() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(180, 160.75), new Vector2(190, 90), new Vector2(250, 130)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(260, 220), new Vector2(100, 220)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.10 A corner resting on a level side")
    void aCornerRestingOnALevelSide2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(120, 40), new Vector2(190, 50), new Vector2(150, 100)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.11 A corner touching an upright side")
    void aCornerTouchingAnUprightSide2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(220, 140), new Vector2(280, 110), new Vector2(270, 190)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.12 Side against side")
    void sideAgainstSide2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(100, 120), new Vector2(100, 200), new Vector2(40, 150)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.13 Corner to corner")
    void cornerToCorner2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(220, 180),
                  new Vector2(280, 180),
                  new Vector2(280, 220),
                  new Vector2(220, 220)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.14 Touching where x is 0")
    void touchingWhereXIs02() {
      Polygon a = new Polygon(List.of(new Vector2(0, 0), new Vector2(0, 90), new Vector2(-60, 50)));
      Polygon b =
          new Polygon(List.of(new Vector2(0, 40), new Vector2(60, 10), new Vector2(50, 80)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.15 Touching where y is 0")
    void touchingWhereYIs02() {
      Polygon a = new Polygon(List.of(new Vector2(0, 0), new Vector2(90, 0), new Vector2(50, -60)));
      Polygon b =
          new Polygon(List.of(new Vector2(40, 0), new Vector2(10, 60), new Vector2(80, 50)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.16 A tiny gap at a level side")
    void aTinyGapAtALevelSide2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(100, 100),
                  new Vector2(220, 100),
                  new Vector2(220, 180),
                  new Vector2(100, 180)));
      Polygon b =
          new Polygon(List.of(new Vector2(120, 40), new Vector2(190, 50), new Vector2(150, 99.75)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.17 A tiny gap at a slanted side")
    void aTinyGapAtASlantedSide2() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(260, 220), new Vector2(100, 220)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(180, 159.5), new Vector2(190, 90), new Vector2(250, 130)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.18 A sliver over a slanted side")
    void aSliverOverASlantedSide2() {
      Polygon a =
          new Polygon(List.of(new Vector2(100, 100), new Vector2(260, 220), new Vector2(100, 220)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(180, 160.75), new Vector2(190, 90), new Vector2(250, 130)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.19 A corner at a side, just touching")
    void aCornerAtASideJustTouching() {
      Polygon a =
          new Polygon(List.of(new Vector2(4, -104), new Vector2(80, 0), new Vector2(-72, 0)));
      Polygon b =
          new Polygon(List.of(new Vector2(0, 0), new Vector2(-56, 56), new Vector2(32, 48)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.20 A corner at a side, with a tiny gap")
    void aCornerAtASideWithATinyGap() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(68, -1.75),
                  new Vector2(28, 69.75),
                  new Vector2(8, 30.25),
                  new Vector2(28, -29.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-20, 150.25),
                  new Vector2(-44, 70.25),
                  new Vector2(120, 70.25),
                  new Vector2(104, 170.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.21 A corner at a side, just touching")
    void aCornerAtASideJustTouching2() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-21, -10.75),
                  new Vector2(-109, -10.75),
                  new Vector2(-109, -186.75),
                  new Vector2(-21, -186.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-149, -138.75),
                  new Vector2(-109, -90.75),
                  new Vector2(-145, -66.75),
                  new Vector2(-209, -90.75)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.22 A corner at a side, with a tiny gap")
    void aCornerAtASideWithATinyGap2() {
      Polygon a =
          new Polygon(
              List.of(new Vector2(198, 192.25), new Vector2(198, 68.25), new Vector2(126, 136.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(298, 128.25),
                  new Vector2(238, 112.25),
                  new Vector2(198.5, 128.25),
                  new Vector2(238, 152.25)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.23 A corner at a side, with a tiny gap")
    void aCornerAtASideWithATinyGap3() {
      Polygon a =
          new Polygon(List.of(new Vector2(-18, -54), new Vector2(-61, 7), new Vector2(24, 72)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(26, -22), new Vector2(0.375, -0.125), new Vector2(60, 0)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.24 A corner at a side, with a tiny gap")
    void aCornerAtASideWithATinyGap4() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(252, -168),
                  new Vector2(264, -128),
                  new Vector2(388, -128),
                  new Vector2(396, -164),
                  new Vector2(340, -212)));
      Polygon b =
          new Polygon(
              List.of(new Vector2(288, -64), new Vector2(332, -127.5), new Vector2(380, -72)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.25 A corner at a side, just touching")
    void aCornerAtASideJustTouching3() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-260, -85.75),
                  new Vector2(-260, -205.75),
                  new Vector2(-156, -205.75),
                  new Vector2(-156, -85.75)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-156, -145.75),
                  new Vector2(-108, -105.75),
                  new Vector2(-108, -193.75)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.26 A corner at a side, with a tiny gap")
    void aCornerAtASideWithATinyGap5() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-96, -184),
                  new Vector2(-48, -256),
                  new Vector2(45, -194),
                  new Vector2(-3, -122)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-48.25, -151.625), new Vector2(-91, -120), new Vector2(-72, -90)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.27 A corner at a side, just touching")
    void aCornerAtASideJustTouching4() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-56, -52),
                  new Vector2(-76, 72),
                  new Vector2(0, 88),
                  new Vector2(0, -76)));
      Polygon b =
          new Polygon(List.of(new Vector2(0, 0), new Vector2(56, 56), new Vector2(72, -16)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.28 A corner at a side, with a tiny gap")
    void aCornerAtASideWithATinyGap6() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-22, -126),
                  new Vector2(118, -56),
                  new Vector2(72, 36),
                  new Vector2(-68, -34)));
      Polygon b =
          new Polygon(List.of(new Vector2(-80, 40), new Vector2(32, 76), new Vector2(-0.25, 0.5)));
      assertThat(PolygonCollision.collides(a, b)).isFalse();
    }

    @Test
    @DisplayName("5.29 A corner at a side, just touching")
    void aCornerAtASideJustTouching5() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-80, 0),
                  new Vector2(92, 0),
                  new Vector2(76, -104),
                  new Vector2(-56, -84)));
      Polygon b =
          new Polygon(List.of(new Vector2(0, 0), new Vector2(16, 48), new Vector2(-56, 64)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }

    @Test
    @DisplayName("5.30 A corner at a side, overlapping by a sliver")
    void aCornerAtASideOverlappingByASliver() {
      Polygon a =
          new Polygon(
              List.of(
                  new Vector2(-164, 251.75), new Vector2(-116, 199.25), new Vector2(-204, 211.25)));
      Polygon b =
          new Polygon(
              List.of(
                  new Vector2(-256, 335.25),
                  new Vector2(-256, 251.25),
                  new Vector2(-84, 251.25),
                  new Vector2(-84, 335.25)));
      assertThat(PolygonCollision.collides(a, b)).isTrue();
    }
  }
}
