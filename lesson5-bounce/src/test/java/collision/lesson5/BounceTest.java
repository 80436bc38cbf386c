package collision.lesson5;

import static collision.kit.testing.Vectors.tipsWithin;
import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.LessonTest;
import collision.shapes.Vector2;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from BounceLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 5: bounce")
class BounceTest {
  @Nested
  @DisplayName("Step 1: Floors and ceilings")
  class Step1 {
    @Test
    @DisplayName("1.1 Down and to the right, on to a floor")
    void downAndToTheRightOnToAFloor() {
      Vector2 velocity = new Vector2(4, 3);
      Vector2 away = new Vector2(0, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(4, -3));
    }

    @Test
    @DisplayName("1.2 Straight down on to a floor")
    void straightDownOnToAFloor() {
      Vector2 velocity = new Vector2(0, 5);
      Vector2 away = new Vector2(0, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, -5));
    }

    @Test
    @DisplayName("1.3 Down and to the left, on to a floor")
    void downAndToTheLeftOnToAFloor() {
      Vector2 velocity = new Vector2(-2, 3);
      Vector2 away = new Vector2(0, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2, -3));
    }

    @Test
    @DisplayName("1.4 Up into a ceiling")
    void upIntoACeiling() {
      Vector2 velocity = new Vector2(3, -2);
      Vector2 away = new Vector2(0, 1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3, 2));
    }

    @Test
    @DisplayName("1.5 On to a floor, with a long away")
    void onToAFloorWithALongAway() {
      Vector2 velocity = new Vector2(4, 3);
      Vector2 away = new Vector2(0, -6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(4, -3));
    }

    @Test
    @DisplayName("1.6 Into a floor or a ceiling")
    void intoAFloorOrACeiling() {
      Vector2 velocity = new Vector2(-1, -7);
      Vector2 away = new Vector2(0, 6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-1, 7));
    }

    @Test
    @DisplayName("1.7 Into a floor or a ceiling")
    void intoAFloorOrACeiling2() {
      Vector2 velocity = new Vector2(6, -4);
      Vector2 away = new Vector2(0, 1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(6, 4));
    }

    @Test
    @DisplayName("1.8 Into a floor or a ceiling")
    void intoAFloorOrACeiling3() {
      Vector2 velocity = new Vector2(0, -7);
      Vector2 away = new Vector2(0, 0.5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 7));
    }

    @Test
    @DisplayName("1.9 Into a floor or a ceiling")
    void intoAFloorOrACeiling4() {
      Vector2 velocity = new Vector2(8, -6);
      Vector2 away = new Vector2(0, 3);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(8, 6));
    }

    @Test
    @DisplayName("1.10 Into a floor or a ceiling")
    void intoAFloorOrACeiling5() {
      Vector2 velocity = new Vector2(1, -8);
      Vector2 away = new Vector2(0, 6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(1, 8));
    }

    @Test
    @DisplayName("1.11 Into a floor or a ceiling")
    void intoAFloorOrACeiling6() {
      Vector2 velocity = new Vector2(5, -7);
      Vector2 away = new Vector2(0, 6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(5, 7));
    }

    @Test
    @DisplayName("1.12 Into a floor or a ceiling")
    void intoAFloorOrACeiling7() {
      Vector2 velocity = new Vector2(1, -8);
      Vector2 away = new Vector2(0, 2);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(1, 8));
    }

    @Test
    @DisplayName("1.13 Into a floor or a ceiling")
    void intoAFloorOrACeiling8() {
      Vector2 velocity = new Vector2(-4, -9);
      Vector2 away = new Vector2(0, 3);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-4, 9));
    }

    @Test
    @DisplayName("1.14 Into a floor or a ceiling")
    void intoAFloorOrACeiling9() {
      Vector2 velocity = new Vector2(5, 8);
      Vector2 away = new Vector2(0, -0.5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(5, -8));
    }

    @Test
    @DisplayName("1.15 Into a floor or a ceiling")
    void intoAFloorOrACeiling10() {
      Vector2 velocity = new Vector2(7, 1);
      Vector2 away = new Vector2(0, -6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(7, -1));
    }

    @Test
    @DisplayName("1.16 Into a floor or a ceiling")
    void intoAFloorOrACeiling11() {
      Vector2 velocity = new Vector2(-8, -2);
      Vector2 away = new Vector2(0, 2);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-8, 2));
    }

    @Test
    @DisplayName("1.17 Into a floor or a ceiling")
    void intoAFloorOrACeiling12() {
      Vector2 velocity = new Vector2(8, -4);
      Vector2 away = new Vector2(0, 0.5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(8, 4));
    }
  }

  @Nested
  @DisplayName("Step 2: Side walls")
  class Step2 {
    @Test
    @DisplayName("2.1 Into a wall on the right")
    void intoAWallOnTheRight() {
      Vector2 velocity = new Vector2(4, 3);
      Vector2 away = new Vector2(-1, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-4, 3));
    }

    @Test
    @DisplayName("2.2 Into a wall on the left")
    void intoAWallOnTheLeft() {
      Vector2 velocity = new Vector2(-2, -3);
      Vector2 away = new Vector2(1, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(2, -3));
    }

    @Test
    @DisplayName("2.3 Straight at a wall on the left")
    void straightAtAWallOnTheLeft() {
      Vector2 velocity = new Vector2(-5, 0);
      Vector2 away = new Vector2(1, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(5, 0));
    }

    @Test
    @DisplayName("2.4 Into a wall, with a short away")
    void intoAWallWithAShortAway() {
      Vector2 velocity = new Vector2(2, -1);
      Vector2 away = new Vector2(-0.25, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2, -1));
    }

    @Test
    @DisplayName("2.5 Into a side wall")
    void intoASideWall() {
      Vector2 velocity = new Vector2(9, 8);
      Vector2 away = new Vector2(-4, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-9, 8));
    }

    @Test
    @DisplayName("2.6 Into a side wall")
    void intoASideWall2() {
      Vector2 velocity = new Vector2(8, 1);
      Vector2 away = new Vector2(-1, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-8, 1));
    }

    @Test
    @DisplayName("2.7 Into a side wall")
    void intoASideWall3() {
      Vector2 velocity = new Vector2(3, -4);
      Vector2 away = new Vector2(-5, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-3, -4));
    }

    @Test
    @DisplayName("2.8 Into a side wall")
    void intoASideWall4() {
      Vector2 velocity = new Vector2(6, -3);
      Vector2 away = new Vector2(-2, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-6, -3));
    }

    @Test
    @DisplayName("2.9 Into a side wall")
    void intoASideWall5() {
      Vector2 velocity = new Vector2(-3, 5);
      Vector2 away = new Vector2(0.5, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3, 5));
    }

    @Test
    @DisplayName("2.10 Into a side wall")
    void intoASideWall6() {
      Vector2 velocity = new Vector2(3, 2);
      Vector2 away = new Vector2(-1, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-3, 2));
    }

    @Test
    @DisplayName("2.11 Into a side wall")
    void intoASideWall7() {
      Vector2 velocity = new Vector2(-9, 6);
      Vector2 away = new Vector2(0.5, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(9, 6));
    }

    @Test
    @DisplayName("2.12 Into a side wall")
    void intoASideWall8() {
      Vector2 velocity = new Vector2(-3, -5);
      Vector2 away = new Vector2(2, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3, -5));
    }

    @Test
    @DisplayName("2.13 Into a side wall")
    void intoASideWall9() {
      Vector2 velocity = new Vector2(4, 9);
      Vector2 away = new Vector2(-1, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-4, 9));
    }

    @Test
    @DisplayName("2.14 Into a side wall")
    void intoASideWall10() {
      Vector2 velocity = new Vector2(-6, 6);
      Vector2 away = new Vector2(0.5, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(6, 6));
    }

    @Test
    @DisplayName("2.15 Into a side wall")
    void intoASideWall11() {
      Vector2 velocity = new Vector2(7, 4);
      Vector2 away = new Vector2(-6, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-7, 4));
    }

    @Test
    @DisplayName("2.16 Into a side wall")
    void intoASideWall12() {
      Vector2 velocity = new Vector2(3, 0);
      Vector2 away = new Vector2(-4, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-3, 0));
    }
  }

  @Nested
  @DisplayName("Step 3: Slanted walls")
  class Step3 {
    @Test
    @DisplayName("3.1 Into a ramp")
    void intoARamp() {
      Vector2 velocity = new Vector2(10, 5);
      Vector2 away = new Vector2(-3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2, -11));
    }

    @Test
    @DisplayName("3.2 Head-on into a ramp")
    void headOnIntoARamp() {
      Vector2 velocity = new Vector2(6, 8);
      Vector2 away = new Vector2(-3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-6, -8));
    }

    @Test
    @DisplayName("3.3 Straight down on to a diagonal wall")
    void straightDownOnToADiagonalWall() {
      Vector2 velocity = new Vector2(0, 4);
      Vector2 away = new Vector2(1, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(4, 0));
    }

    @Test
    @DisplayName("3.4 Head-on into a diagonal ceiling")
    void headOnIntoADiagonalCeiling() {
      Vector2 velocity = new Vector2(-1, -1);
      Vector2 away = new Vector2(1, 1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(1, 1));
    }

    @Test
    @DisplayName("3.5 Up under a sloping roof")
    void upUnderASlopingRoof() {
      Vector2 velocity = new Vector2(0, -5);
      Vector2 away = new Vector2(-1, 2);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-4, 3));
    }

    @Test
    @DisplayName("3.6 Into a ramp, with a tiny away")
    void intoARampWithATinyAway() {
      Vector2 velocity = new Vector2(10, 5);
      Vector2 away = new Vector2(-0.1875, -0.25);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2, -11));
    }

    @Test
    @DisplayName("3.7 Into a slanted wall")
    void intoASlantedWall() {
      Vector2 velocity = new Vector2(7.5, -8.75);
      Vector2 away = new Vector2(4.5, 6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(10.5, -4.75));
    }

    @Test
    @DisplayName("3.8 Into a slanted wall")
    void intoASlantedWall2() {
      Vector2 velocity = new Vector2(-0.75, 3);
      Vector2 away = new Vector2(1.5, -6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0.75, -3));
    }

    @Test
    @DisplayName("3.9 Into a slanted wall")
    void intoASlantedWall3() {
      Vector2 velocity = new Vector2(-9, -0.5);
      Vector2 away = new Vector2(0.5, 0.375);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3, 8.5));
    }

    @Test
    @DisplayName("3.10 Into a slanted wall")
    void intoASlantedWall4() {
      Vector2 velocity = new Vector2(0.75, -0.5);
      Vector2 away = new Vector2(-4.5, 3);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-0.75, 0.5));
    }

    @Test
    @DisplayName("3.11 Into a slanted wall")
    void intoASlantedWall5() {
      Vector2 velocity = new Vector2(-6, -7);
      Vector2 away = new Vector2(0.75, 3);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2, 9));
    }

    @Test
    @DisplayName("3.12 Into a slanted wall")
    void intoASlantedWall6() {
      Vector2 velocity = new Vector2(-3.25, -0.25);
      Vector2 away = new Vector2(0.125, -0.375);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2.75, -1.75));
    }

    @Test
    @DisplayName("3.13 Into a slanted wall")
    void intoASlantedWall7() {
      Vector2 velocity = new Vector2(1.75, 2.75);
      Vector2 away = new Vector2(-0.25, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0.25, -3.25));
    }

    @Test
    @DisplayName("3.14 Into a slanted wall")
    void intoASlantedWall8() {
      Vector2 velocity = new Vector2(3.75, 0.75);
      Vector2 away = new Vector2(-3.75, 2.5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-0.75, 3.75));
    }

    @Test
    @DisplayName("3.15 Into a slanted wall")
    void intoASlantedWall9() {
      Vector2 velocity = new Vector2(-3.75, -1.25);
      Vector2 away = new Vector2(3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2.25, -3.25));
    }

    @Test
    @DisplayName("3.16 Into a slanted wall")
    void intoASlantedWall10() {
      Vector2 velocity = new Vector2(-7, 11);
      Vector2 away = new Vector2(-1, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-11, 7));
    }

    @Test
    @DisplayName("3.17 Into a slanted wall")
    void intoASlantedWall11() {
      Vector2 velocity = new Vector2(1.25, -10);
      Vector2 away = new Vector2(-0.375, 0.5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-9.25, 4));
    }

    @Test
    @DisplayName("3.18 Into a slanted wall")
    void intoASlantedWall12() {
      Vector2 velocity = new Vector2(7, 4);
      Vector2 away = new Vector2(-0.375, 0.25);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(1, 8));
    }
  }

  @Nested
  @DisplayName("Step 4: Already leaving")
  class Step4 {
    @Test
    @DisplayName("4.1 Already rising from a floor")
    void alreadyRisingFromAFloor() {
      Vector2 velocity = new Vector2(4, -3);
      Vector2 away = new Vector2(0, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(4, -3));
    }

    @Test
    @DisplayName("4.2 Already dropping from a ceiling")
    void alreadyDroppingFromACeiling() {
      Vector2 velocity = new Vector2(0, 3);
      Vector2 away = new Vector2(0, 1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 3));
    }

    @Test
    @DisplayName("4.3 Already leaving a wall on the left")
    void alreadyLeavingAWallOnTheLeft() {
      Vector2 velocity = new Vector2(2, 3);
      Vector2 away = new Vector2(1, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(2, 3));
    }

    @Test
    @DisplayName("4.4 Already leaving a ramp")
    void alreadyLeavingARamp() {
      Vector2 velocity = new Vector2(-2, -11);
      Vector2 away = new Vector2(-3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-2, -11));
    }

    @Test
    @DisplayName("4.5 Going down, yet leaving a ramp")
    void goingDownYetLeavingARamp() {
      Vector2 velocity = new Vector2(-10, 2);
      Vector2 away = new Vector2(-3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-10, 2));
    }

    @Test
    @DisplayName("4.6 Going up, yet into a ramp")
    void goingUpYetIntoARamp() {
      Vector2 velocity = new Vector2(11, -2);
      Vector2 away = new Vector2(-3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(5, -10));
    }

    @Test
    @DisplayName("4.7 Only just leaving a floor")
    void onlyJustLeavingAFloor() {
      Vector2 velocity = new Vector2(3, -0.25);
      Vector2 away = new Vector2(0, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3, -0.25));
    }

    @Test
    @DisplayName("4.8 Only just going into a floor")
    void onlyJustGoingIntoAFloor() {
      Vector2 velocity = new Vector2(3, 0.25);
      Vector2 away = new Vector2(0, -1);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3, -0.25));
    }

    @Test
    @DisplayName("4.9 Sliding along a ramp")
    void slidingAlongARamp() {
      Vector2 velocity = new Vector2(8, -6);
      Vector2 away = new Vector2(-3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(8, -6));
    }

    @Test
    @DisplayName("4.10 Not moving at all")
    void notMovingAtAll() {
      Vector2 velocity = new Vector2(0, 0);
      Vector2 away = new Vector2(-3, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(0, 0));
    }

    @Test
    @DisplayName("4.11 Still going into a wall")
    void stillGoingIntoAWall() {
      Vector2 velocity = new Vector2(-3, -6.5);
      Vector2 away = new Vector2(-3, 6);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-7, 1.5));
    }

    @Test
    @DisplayName("4.12 Still going into a wall")
    void stillGoingIntoAWall2() {
      Vector2 velocity = new Vector2(4, 8);
      Vector2 away = new Vector2(0, -4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(4, -8));
    }

    @Test
    @DisplayName("4.13 Already leaving a wall")
    void alreadyLeavingAWall() {
      Vector2 velocity = new Vector2(6.5, 4.5);
      Vector2 away = new Vector2(4, 2);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(6.5, 4.5));
    }

    @Test
    @DisplayName("4.14 Already leaving a wall")
    void alreadyLeavingAWall2() {
      Vector2 velocity = new Vector2(3.75, 0.75);
      Vector2 away = new Vector2(4.5, -3);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(3.75, 0.75));
    }

    @Test
    @DisplayName("4.15 Still going into a wall")
    void stillGoingIntoAWall3() {
      Vector2 velocity = new Vector2(-1.5, 6.5);
      Vector2 away = new Vector2(-0.5, -0.5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-6.5, 1.5));
    }

    @Test
    @DisplayName("4.16 Already leaving a wall")
    void alreadyLeavingAWall3() {
      Vector2 velocity = new Vector2(8, 9);
      Vector2 away = new Vector2(0, 4);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(8, 9));
    }

    @Test
    @DisplayName("4.17 Already leaving a wall")
    void alreadyLeavingAWall4() {
      Vector2 velocity = new Vector2(-3, 3.5);
      Vector2 away = new Vector2(1.25, 3.75);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-3, 3.5));
    }

    @Test
    @DisplayName("4.18 Already leaving a wall")
    void alreadyLeavingAWall5() {
      Vector2 velocity = new Vector2(7, -3);
      Vector2 away = new Vector2(0.5, 0);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(7, -3));
    }

    @Test
    @DisplayName("4.19 Still going into a wall")
    void stillGoingIntoAWall4() {
      Vector2 velocity = new Vector2(0, 10.5);
      Vector2 away = new Vector2(-0.375, -0.375);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-10.5, 0));
    }

    @Test
    @DisplayName("4.20 Still going into a wall")
    void stillGoingIntoAWall5() {
      Vector2 velocity = new Vector2(-4, 3);
      Vector2 away = new Vector2(0, -5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(-4, -3));
    }

    @Test
    @DisplayName("4.21 Already leaving a wall")
    void alreadyLeavingAWall6() {
      Vector2 velocity = new Vector2(6.5, 7);
      Vector2 away = new Vector2(3, 1.5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(6.5, 7));
    }

    @Test
    @DisplayName("4.22 Still going into a wall")
    void stillGoingIntoAWall6() {
      Vector2 velocity = new Vector2(7, -8);
      Vector2 away = new Vector2(0, 5);
      assertThat(Bounce.bounce(velocity, away))
          .usingComparator(tipsWithin(0.001))
          .isEqualTo(new Vector2(7, 8));
    }
  }
}
