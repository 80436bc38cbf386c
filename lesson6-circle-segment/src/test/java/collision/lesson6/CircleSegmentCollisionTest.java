package collision.lesson6;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.LessonTest;
import collision.shapes.Circle;
import collision.shapes.Segment;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from CircleSegmentLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 6: circle and segment")
class CircleSegmentCollisionTest {
  @Nested
  @DisplayName("Step 1: Level and upright")
  class Step1 {
    @Test
    @DisplayName("1.1 Above a level rail, with a gap")
    void aboveALevelRailWithAGap() {
      Circle circle = new Circle(150, 50, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.2 Over a level rail")
    void overALevelRail() {
      Circle circle = new Circle(150, 80, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.3 Below a level rail, with a gap")
    void belowALevelRailWithAGap() {
      Circle circle = new Circle(180, 145, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.4 Left of an upright rail, with a gap")
    void leftOfAnUprightRailWithAGap() {
      Circle circle = new Circle(55, 120, 30);
      Segment segment = new Segment(100, 60, 100, 188);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.5 Over an upright rail")
    void overAnUprightRail() {
      Circle circle = new Circle(120, 140, 30);
      Segment segment = new Segment(100, 60, 100, 188);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.6 Over a rail that runs from right to left")
    void overARailThatRunsFromRightToLeft() {
      Circle circle = new Circle(150, 110, 30);
      Segment segment = new Segment(228, 100, 100, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.7 Over a rail that runs upwards")
    void overARailThatRunsUpwards() {
      Circle circle = new Circle(90, 120, 30);
      Segment segment = new Segment(100, 188, 100, 60);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.8 Beside a level or upright rail, with a gap")
    void besideALevelOrUprightRailWithAGap() {
      Circle circle = new Circle(329, 341.25, 20);
      Segment segment = new Segment(213, 381.25, 416, 381.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.9 Beside a level or upright rail, with a gap")
    void besideALevelOrUprightRailWithAGap2() {
      Circle circle = new Circle(296, -200, 27);
      Segment segment = new Segment(335, -137, 335, -232);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.10 Beside a level or upright rail, with a gap")
    void besideALevelOrUprightRailWithAGap3() {
      Circle circle = new Circle(97.5, -141, 37);
      Segment segment = new Segment(-13.5, -200, 116.5, -200);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.11 Beside a level or upright rail, overlapping")
    void besideALevelOrUprightRailOverlapping() {
      Circle circle = new Circle(151.5, -13, 42);
      Segment segment = new Segment(245.5, -46, 117.5, -46);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.12 Beside a level or upright rail, overlapping")
    void besideALevelOrUprightRailOverlapping2() {
      Circle circle = new Circle(297, 116, 46);
      Segment segment = new Segment(294, 197, 294, 41);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.13 Beside a level or upright rail, overlapping")
    void besideALevelOrUprightRailOverlapping3() {
      Circle circle = new Circle(-181, 311, 38);
      Segment segment = new Segment(-265, 323, -56, 323);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.14 Beside a level or upright rail, overlapping")
    void besideALevelOrUprightRailOverlapping4() {
      Circle circle = new Circle(220.5, 411, 23);
      Segment segment = new Segment(259.5, 397, 164.5, 397);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.15 Beside a level or upright rail, with a gap")
    void besideALevelOrUprightRailWithAGap4() {
      Circle circle = new Circle(268, 101, 31);
      Segment segment = new Segment(174, 37, 309, 37);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.16 Beside a level or upright rail, with a gap")
    void besideALevelOrUprightRailWithAGap5() {
      Circle circle = new Circle(335.5, 226, 45);
      Segment segment = new Segment(298.5, 299, 450.5, 299);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.17 Beside a level or upright rail, with a gap")
    void besideALevelOrUprightRailWithAGap6() {
      Circle circle = new Circle(-31.5, -123, 57);
      Segment segment = new Segment(-100.5, -167, -100.5, -86);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("1.18 Beside a level or upright rail, overlapping")
    void besideALevelOrUprightRailOverlapping5() {
      Circle circle = new Circle(170, 93, 50);
      Segment segment = new Segment(148, 154, 148, 45);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("1.19 Beside a level or upright rail, overlapping")
    void besideALevelOrUprightRailOverlapping6() {
      Circle circle = new Circle(398, 368, 43);
      Segment segment = new Segment(420, 399, 272, 399);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 2: Beside a slanted rail")
  class Step2 {
    @Test
    @DisplayName("2.1 Above a slanted rail, with a gap")
    void aboveASlantedRailWithAGap() {
      Circle circle = new Circle(210, 120, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.2 Over the middle of a slanted rail")
    void overTheMiddleOfASlantedRail() {
      Circle circle = new Circle(195, 140, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.3 Below a slanted rail, with a gap")
    void belowASlantedRailWithAGap() {
      Circle circle = new Circle(116, 162, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.4 Over a slanted rail, near its far end")
    void overASlantedRailNearItsFarEnd() {
      Circle circle = new Circle(213, 216, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.5 The centre on the rail")
    void theCentreOnTheRail() {
      Circle circle = new Circle(140, 130, 15);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.6 Above an uphill rail, with a gap")
    void aboveAnUphillRailWithAGap() {
      Circle circle = new Circle(156, 128, 30);
      Segment segment = new Segment(100, 220, 260, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.7 Over an uphill rail")
    void overAnUphillRail() {
      Circle circle = new Circle(155, 210, 30);
      Segment segment = new Segment(100, 220, 260, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.8 Over a steep rail that runs up and to the left")
    void overASteepRailThatRunsUpAndToTheLeft() {
      Circle circle = new Circle(104, 110, 30);
      Segment segment = new Segment(105, 180, 55, 60);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.9 Beside a slanted rail, with a gap")
    void besideASlantedRailWithAGap() {
      Circle circle = new Circle(57.5, 111, 50);
      Segment segment = new Segment(83.5, -28, 172.5, 203);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.10 Beside a slanted rail, overlapping")
    void besideASlantedRailOverlapping() {
      Circle circle = new Circle(252, -120, 46);
      Segment segment = new Segment(270, -132, 193, -100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.11 Beside a slanted rail, with a gap")
    void besideASlantedRailWithAGap2() {
      Circle circle = new Circle(214.5, 313, 29);
      Segment segment = new Segment(240.5, 202, 103.5, 391);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.12 Beside a slanted rail, overlapping")
    void besideASlantedRailOverlapping2() {
      Circle circle = new Circle(67.5, -186.75, 33);
      Segment segment = new Segment(-16.5, -90.75, 130.5, -201.75);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.13 Beside a slanted rail, with a gap")
    void besideASlantedRailWithAGap3() {
      Circle circle = new Circle(316, 350, 18);
      Segment segment = new Segment(418, 428, 279, 386);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.14 Beside a slanted rail, with a gap")
    void besideASlantedRailWithAGap4() {
      Circle circle = new Circle(114, 258.25, 51);
      Segment segment = new Segment(195, 261.25, 98, 133.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.15 Beside a slanted rail, with a gap")
    void besideASlantedRailWithAGap5() {
      Circle circle = new Circle(225, -187, 37);
      Segment segment = new Segment(198, -102, 308, -156);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.16 Beside a slanted rail, with a gap")
    void besideASlantedRailWithAGap6() {
      Circle circle = new Circle(-97, 138, 32);
      Segment segment = new Segment(-23, 128, -82, 213);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("2.17 Beside a slanted rail, overlapping")
    void besideASlantedRailOverlapping3() {
      Circle circle = new Circle(365, -136, 18);
      Segment segment = new Segment(342, -63, 415, -221);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.18 Beside a slanted rail, overlapping")
    void besideASlantedRailOverlapping4() {
      Circle circle = new Circle(93, -103, 27);
      Segment segment = new Segment(48, -180, 132, -49);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.19 Beside a slanted rail, overlapping")
    void besideASlantedRailOverlapping5() {
      Circle circle = new Circle(-180.5, 350, 23);
      Segment segment = new Segment(-164.5, 327, -258.5, 409);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("2.20 Beside a slanted rail, overlapping")
    void besideASlantedRailOverlapping6() {
      Circle circle = new Circle(-25.5, 392, 42);
      Segment segment = new Segment(17.5, 357, -111.5, 407);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 3: Past the ends")
  class Step3 {
    @Test
    @DisplayName("3.1 In line with the rail, past its second end")
    void inLineWithTheRailPastItsSecondEnd() {
      Circle circle = new Circle(280, 100, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.2 In line with the rail, before its first end")
    void inLineWithTheRailBeforeItsFirstEnd() {
      Circle circle = new Circle(50, 100, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.3 Over the second end")
    void overTheSecondEnd() {
      Circle circle = new Circle(248, 100, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.4 Over the first end")
    void overTheFirstEnd() {
      Circle circle = new Circle(80, 100, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.5 Off the second end of a slanted rail")
    void offTheSecondEndOfASlantedRail() {
      Circle circle = new Circle(300, 240, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.6 Off the first end of a slanted rail")
    void offTheFirstEndOfASlantedRail() {
      Circle circle = new Circle(70, 70, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.7 Over the second end of a slanted rail")
    void overTheSecondEndOfASlantedRail() {
      Circle circle = new Circle(280, 225, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.8 Over the first end of a slanted rail")
    void overTheFirstEndOfASlantedRail() {
      Circle circle = new Circle(85, 85, 30);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.9 Below the second end, with a gap")
    void belowTheSecondEndWithAGap() {
      Circle circle = new Circle(230, 265, 48);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.10 The whole rail inside the circle")
    void theWholeRailInsideTheCircle() {
      Circle circle = new Circle(170, 150, 130);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.11 A tiny circle over a tiny rail")
    void aTinyCircleOverATinyRail() {
      Circle circle = new Circle(0.5, 0.25, 0.3125);
      Segment segment = new Segment(0.125, 0.25, 0.625, 0.625);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.12 A tiny circle off the end of a tiny rail")
    void aTinyCircleOffTheEndOfATinyRail() {
      Circle circle = new Circle(1.125, 0.75, 0.25);
      Segment segment = new Segment(0.125, 0.25, 0.625, 0.625);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.13 Past an end, with a gap")
    void pastAnEndWithAGap() {
      Circle circle = new Circle(119.5, 49, 62);
      Segment segment = new Segment(192.5, 25, 284.5, 25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.14 Past an end, with a gap")
    void pastAnEndWithAGap2() {
      Circle circle = new Circle(387, 306.25, 39);
      Segment segment = new Segment(372, 255.25, 424, 94.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.15 Past an end, with a gap")
    void pastAnEndWithAGap3() {
      Circle circle = new Circle(-219, -102, 76);
      Segment segment = new Segment(-122, -268, -122, -132);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.16 The whole rail inside the circle")
    void theWholeRailInsideTheCircle2() {
      Circle circle = new Circle(-130, -114, 74);
      Segment segment = new Segment(-119, -95, -146, -106);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.17 Past an end, with a gap")
    void pastAnEndWithAGap4() {
      Circle circle = new Circle(117, 274, 73);
      Segment segment = new Segment(22, 305, -65, 185);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.18 Past an end, overlapping")
    void pastAnEndOverlapping() {
      Circle circle = new Circle(37, -74.75, 74);
      Segment segment = new Segment(43, -262.75, 43, -140.75);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.19 Past an end, overlapping")
    void pastAnEndOverlapping2() {
      Circle circle = new Circle(39, 352, 41);
      Segment segment = new Segment(-75, 194, 11, 332);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.20 Past an end, overlapping")
    void pastAnEndOverlapping3() {
      Circle circle = new Circle(91, 97.25, 37);
      Segment segment = new Segment(106, 82.25, 94, 20.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.21 Past an end, with a gap")
    void pastAnEndWithAGap5() {
      Circle circle = new Circle(-16, 315, 51);
      Segment segment = new Segment(47, 210, 39, 284);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("3.22 Past an end, overlapping")
    void pastAnEndOverlapping4() {
      Circle circle = new Circle(19, -223, 51);
      Segment segment = new Segment(198, -133, 23, -183);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.23 Past an end, overlapping")
    void pastAnEndOverlapping5() {
      Circle circle = new Circle(236, 105, 67);
      Segment segment = new Segment(246, -89, 224, 47);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("3.24 Past an end, with a gap")
    void pastAnEndWithAGap6() {
      Circle circle = new Circle(86, 285.25, 50);
      Segment segment = new Segment(26, 242.25, -28, 66.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }
  }

  @Nested
  @DisplayName("Step 4: Just touching")
  class Step4 {
    @Test
    @DisplayName("4.1 Resting on a level rail")
    void restingOnALevelRail() {
      Circle circle = new Circle(164, 70, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.2 Touching a level rail from below")
    void touchingALevelRailFromBelow() {
      Circle circle = new Circle(132, 130, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.3 A big circle touching a short upright rail")
    void aBigCircleTouchingAShortUprightRail() {
      Circle circle = new Circle(180, 116, 80);
      Segment segment = new Segment(100, 100, 100, 132);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.4 Touching the first end")
    void touchingTheFirstEnd() {
      Circle circle = new Circle(70, 60, 50);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.5 Touching the second end")
    void touchingTheSecondEnd() {
      Circle circle = new Circle(268, 130, 50);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.6 Balanced on top of an upright rail")
    void balancedOnTopOfAnUprightRail() {
      Circle circle = new Circle(100, 30, 30);
      Segment segment = new Segment(100, 60, 100, 188);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.7 A tiny gap above a level rail")
    void aTinyGapAboveALevelRail() {
      Circle circle = new Circle(164, 69.75, 30);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.8 A tiny gap at the second end")
    void aTinyGapAtTheSecondEnd() {
      Circle circle = new Circle(268, 130, 49.75);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.9 A tiny gap beside a slanted rail")
    void aTinyGapBesideASlantedRail() {
      Circle circle = new Circle(210, 120, 49.75);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.10 A sliver over a slanted rail")
    void aSliverOverASlantedRail() {
      Circle circle = new Circle(210, 120, 50.25);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.11 A point (radius 0) on the rail")
    void aPointRadius0OnTheRail() {
      Circle circle = new Circle(164, 100, 0);
      Segment segment = new Segment(100, 100, 228, 100);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.12 A point (radius 0) beside the rail")
    void aPointRadius0BesideTheRail() {
      Circle circle = new Circle(200, 140, 0);
      Segment segment = new Segment(100, 100, 260, 220);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.13 At an end, overlapping by a sliver")
    void atAnEndOverlappingByASliver() {
      Circle circle = new Circle(-56, 82, 58.25);
      Segment segment = new Segment(-98, 250, -98, 122);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.14 At an end, with a tiny gap")
    void atAnEndWithATinyGap() {
      Circle circle = new Circle(194, -208.75, 57.75);
      Segment segment = new Segment(234, -166.75, 354, -40.75);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.15 Beside a rail, just touching")
    void besideARailJustTouching() {
      Circle circle = new Circle(-115.5, 212.25, 42);
      Segment segment = new Segment(-341.5, 254.25, -85.5, 254.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.16 Beside a rail, with a tiny gap")
    void besideARailWithATinyGap() {
      Circle circle = new Circle(62.5, 2, 28.5);
      Segment segment = new Segment(183.5, -83, 63.5, 43);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.17 Beside a rail, with a tiny gap")
    void besideARailWithATinyGap2() {
      Circle circle = new Circle(252, -120, 38.25);
      Segment segment = new Segment(357, -34, 201, -99);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.18 Beside a rail, with a tiny gap")
    void besideARailWithATinyGap3() {
      Circle circle = new Circle(31.5, -121.75, 67.25);
      Segment segment = new Segment(-26.5, -13.75, 123.5, -93.75);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.19 Beside a rail, just touching")
    void besideARailJustTouching2() {
      Circle circle = new Circle(-100, 156.25, 64);
      Segment segment = new Segment(-189, 220.25, -61, 220.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.20 At an end, with a tiny gap")
    void atAnEndWithATinyGap2() {
      Circle circle = new Circle(179, 243, 38.5);
      Segment segment = new Segment(164, 207, 100, 207);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.21 At an end, just touching")
    void atAnEndJustTouching() {
      Circle circle = new Circle(52, 38.25, 40);
      Segment segment = new Segment(-36, 70.25, 28, 70.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.22 Beside a rail, with a tiny gap")
    void besideARailWithATinyGap4() {
      Circle circle = new Circle(301.5, 359.25, 49.5);
      Segment segment = new Segment(363.5, 468.25, 219.5, 360.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("4.23 At an end, just touching")
    void atAnEndJustTouching2() {
      Circle circle = new Circle(-140.5, 227, 65);
      Segment segment = new Segment(-421.5, 167, -165.5, 167);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("4.24 Beside a rail, just touching")
    void besideARailJustTouching3() {
      Circle circle = new Circle(-113, -61, 38);
      Segment segment = new Segment(-230, -23, 26, -23);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }
  }

  @Nested
  @DisplayName("Step 5: A rail of no length")
  class Step5 {
    @Test
    @DisplayName("5.1 Both ends in one place, inside the circle")
    void bothEndsInOnePlaceInsideTheCircle() {
      Circle circle = new Circle(110, 90, 30);
      Segment segment = new Segment(100, 80, 100, 80);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.2 Both ends in one place, outside the circle")
    void bothEndsInOnePlaceOutsideTheCircle() {
      Circle circle = new Circle(150, 80, 30);
      Segment segment = new Segment(100, 80, 100, 80);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("5.3 Both ends at the circle's centre")
    void bothEndsAtTheCirclesCentre() {
      Circle circle = new Circle(100, 80, 30);
      Segment segment = new Segment(100, 80, 100, 80);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.4 Both ends in one place, on the circle")
    void bothEndsInOnePlaceOnTheCircle() {
      Circle circle = new Circle(70, 40, 50);
      Segment segment = new Segment(100, 80, 100, 80);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.5 Both ends in one place, overlapping")
    void bothEndsInOnePlaceOverlapping() {
      Circle circle = new Circle(310, 223, 58);
      Segment segment = new Segment(271, 199, 271, 199);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.6 Both ends in one place, just touching")
    void bothEndsInOnePlaceJustTouching() {
      Circle circle = new Circle(116.5, -39.75, 34);
      Segment segment = new Segment(132.5, -69.75, 132.5, -69.75);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.7 Both ends in one place, with a tiny gap")
    void bothEndsInOnePlaceWithATinyGap() {
      Circle circle = new Circle(40.5, 305, 38.25);
      Segment segment = new Segment(4.5, 320, 4.5, 320);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("5.8 Both ends in one place, with a gap")
    void bothEndsInOnePlaceWithAGap() {
      Circle circle = new Circle(459, -55, 77);
      Segment segment = new Segment(385, -124, 385, -124);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("5.9 Both ends in one place, with a tiny gap")
    void bothEndsInOnePlaceWithATinyGap2() {
      Circle circle = new Circle(333, 260, 50.5);
      Segment segment = new Segment(288, 284, 288, 284);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("5.10 Both ends in one place, overlapping")
    void bothEndsInOnePlaceOverlapping2() {
      Circle circle = new Circle(-36, -218, 64);
      Segment segment = new Segment(-10, -171, -10, -171);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.11 Both ends in one place, just touching")
    void bothEndsInOnePlaceJustTouching2() {
      Circle circle = new Circle(81.5, 216, 58);
      Segment segment = new Segment(39.5, 176, 39.5, 176);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.12 Both ends in one place, overlapping")
    void bothEndsInOnePlaceOverlapping3() {
      Circle circle = new Circle(75, -136.75, 67);
      Segment segment = new Segment(120, -106.75, 120, -106.75);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.13 Both ends in one place, with a tiny gap")
    void bothEndsInOnePlaceWithATinyGap3() {
      Circle circle = new Circle(119.5, 165, 33.5);
      Segment segment = new Segment(103.5, 195, 103.5, 195);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("5.14 Both ends in one place, with a tiny gap")
    void bothEndsInOnePlaceWithATinyGap4() {
      Circle circle = new Circle(190, -157, 64.5);
      Segment segment = new Segment(250, -182, 250, -182);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }

    @Test
    @DisplayName("5.15 Both ends in one place, overlapping")
    void bothEndsInOnePlaceOverlapping4() {
      Circle circle = new Circle(204.5, 246.25, 57);
      Segment segment = new Segment(249.5, 241.25, 249.5, 241.25);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isTrue();
    }

    @Test
    @DisplayName("5.16 Both ends in one place, with a gap")
    void bothEndsInOnePlaceWithAGap2() {
      Circle circle = new Circle(220.5, 368, 33);
      Segment segment = new Segment(205.5, 304, 205.5, 304);
      assertThat(CircleSegmentCollision.collides(circle, segment)).isFalse();
    }
  }
}
